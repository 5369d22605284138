- name: Collaborator clerk
  icon: civilian
  notes: Keeps the lists of who is due to be plugged in.
  cost: 4

- name: Quarantine guard
  icon: recruit
  notes: Took the job for the extra hours of dreaming.
  weapons: [Compliance gun]
  armor: Light armour
  cost: 8

- name: Enforcer
  icon: shield
  notes: Advances behind a shield, and is used to people who do not shoot back.
  weapons: [Compliance gun, Shock baton]
  armor: Light armour
  gear: [Boarding shield]
  cost: 9

- name: Turncoat soldier
  icon: trooper
  notes: A deserter from the Crusade, who brought the kit along.
  weapons: [ESA G3 Laser Rifle]
  armor: Combat suit
  cost: 10

- name: Traitor psion
  icon: mind
  notes: The aliens cannot make psions, so they pay very well for this one.
  role: specialist
  traits: [psion]
  weapons: [Mind lance, Pistol]
  armor: Light armour
  gear: [Psi-crystal]
  cost: 15

- name: Prefect
  icon: star
  notes: Governs a Terran district for its owners, and knows what the Crusade does to prefects.
  role: officer
  scores: { presence: 4, intellect: 4, hp: 2 }
  weapons: [Carbine]
  armor: Combat suit
  gear: [Loyalty collar]
  cost: 22

- name: Collaborator hauler
  icon: truck
  notes: A windowless bus that runs between the housing blocks and the cyberprison.
  scale: vehicle
  scores: { hp: 4, protection: 3, toughness: 3, grit: 5, accuracy: 6, speed: 10 }
  capacity: 20
  cost: 40

- name: Riot wagon
  icon: apc
  notes: Built to push through crowds, with a gas thrower on the roof.
  scale: vehicle
  scores: { hp: 5, protection: 5, toughness: 4, grit: 5, accuracy: 6, speed: 10 }
  capacity: 12
  mounts:
    - name: Gas thrower
      accuracy: 1
      coverage: 10
      lethality: 3
      range: 10
      keywords: { blast: true }
  cost: 130
