- name: Soldier
  icon: trooper
  notes: A sworn Crusader with a rifle and a suit, and the measure of every other figure.
  weapons: [ESA G3 Laser Rifle]
  armor: Combat suit
  cost: 10

- name: Recruit
  icon: recruit
  notes: Weeks out of a hyperplex cradle, and still waiting for a proper suit.
  weapons: [ESA G3 Laser Rifle]
  armor: Light armour
  cost: 10

- name: Zealot
  icon: flame
  notes: Came for the sermon and stayed for the war. Zealots hold when others would run.
  traits: [zealous]
  weapons: [ESA G3 Laser Rifle]
  armor: Combat suit
  cost: 11

- name: Assault trooper
  icon: blade
  notes: Crosses the open ground in two hops and settles things at arm's length.
  traits: [charge]
  weapons: [Scattergun, Blade]
  armor: Combat suit
  gear: [Jump pack]
  cost: 10

- name: Heavy trooper
  icon: plate
  notes: Walks forward under fire that would flatten a rifle squad.
  weapons: [ESA G3 Laser Rifle]
  armor: Heavy armour
  cost: 10

- name: Scout
  icon: eye
  notes: Finds the enemy, counts them, and keeps moving.
  traits: [skirmisher]
  weapons: [Long rifle]
  armor: Scout weave
  gear: [Camouflage cloak]
  cost: 10

- name: Medic
  icon: medic
  notes: Goes toward the screaming.
  role: specialist
  weapons: [Carbine]
  armor: Combat suit
  gear: [Medkit]
  cost: 10

- name: Technician
  icon: wrench
  notes: Mends Crusader machines and talks alien ones into opening.
  role: specialist
  weapons: [Carbine]
  armor: Combat suit
  gear: [Tool rig]
  cost: 10

- name: Marksman
  icon: reticle
  notes: Lies still for an hour to fire once.
  role: specialist
  weapons: [Sniper rifle, Pistol]
  armor: Combat suit
  cost: 10

- name: Gunner
  icon: machine-gun
  notes: Carries the squad's heaviest gun, and picks where the squad stops.
  role: specialist
  weapons: [Machine gun, Pistol]
  armor: Combat suit
  cost: 10

- name: Psion
  icon: mind
  notes: One Terran in a hundred answers a psi-crystal. This one has learned to kill with it.
  role: specialist
  traits: [psion]
  weapons: [Mind lance, Pistol]
  armor: Combat suit
  gear: [Psi-crystal]
  cost: 15

- name: Sergeant
  icon: chevrons
  notes: Has outlived two squads and means to keep this one.
  role: officer
  weapons: [Carbine, Blade]
  armor: Combat suit
  cost: 12

- name: Lieutenant
  icon: star
  notes: Runs a platoon for a Troop Leader, and is watching for a command of their own.
  role: officer
  scores: { presence: 4, intellect: 4, hp: 2 }
  weapons: [Carbine, Blade]
  armor: Combat suit
  gear: [Command comm]
  cost: 25

- name: Hierophant
  icon: banner
  notes: A ready-made Troop Leader who preaches, draws crowds to the Crusade, and keeps them alive under the banner.
  role: leader
  leaderClass: hierophant
  scores: { presence: 5, grit: 4, hp: 3 }
  weapons: [Carbine, Blade]
  armor: Combat suit
  gear: [Shielding banner]
  cost: 40

- name: Warthane
  icon: crossed-swords
  notes: A ready-made Troop Leader who trains specialists, sets up crossfires, and carries the Prophet's best gun.
  role: leader
  leaderClass: warthane
  scores: { toughness: 3, intellect: 4, accuracy: 7, hp: 3 }
  weapons: [Sunspear, Blade]
  armor: Combat suit
  cost: 40

- name: Armacogitar
  icon: third-eye
  notes: A ready-made Troop Leader who sees minds through walls, and joins a squad's psions into one weapon.
  role: leader
  leaderClass: armacogitar
  scores: { intellect: 5, grit: 4, hp: 3 }
  traits: [psion]
  weapons: [Mind lance, Carbine]
  armor: Combat suit
  gear: [Psi-crystal, Aegis torc]
  cost: 40

- name: Scout buggy
  icon: buggy
  notes: A roll cage, four fat tyres and a gun.
  scale: vehicle
  scores: { hp: 3, protection: 4, toughness: 4, grit: 5, accuracy: 6, speed: 16 }
  capacity: 3
  mounts:
    - name: Pintle gun
      accuracy: 0
      coverage: 9
      lethality: 3
      range: 16
  cost: 80

- name: Ground transport
  icon: apc
  notes: An armoured carrier that brings a squad to the fight and stays to cover it.
  scale: vehicle
  scores: { hp: 5, protection: 6, toughness: 5, grit: 5, accuracy: 6, speed: 12 }
  capacity: 12
  mounts:
    - name: Turret gun
      accuracy: 0
      coverage: 12
      lethality: 4
      range: 18
  cost: 200

- name: Battle tank
  icon: tank
  notes: A mass driver on tracks. Rifles do little more than strip its paint.
  scale: vehicle
  scores: { hp: 7, protection: 8, toughness: 6, grit: 5, accuracy: 6, speed: 9 }
  mounts:
    - name: Mass driver
      accuracy: 1
      coverage: 14
      lethality: 6
      range: 30
      keywords: { piercing: 1, antiShip: true }
  cost: 500

- name: Field howitzer
  icon: howitzer
  notes: A long gun on a thin-skinned crawler, best kept a ridge away from the enemy.
  scale: vehicle
  scores: { hp: 4, protection: 4, toughness: 4, grit: 5, accuracy: 6, speed: 6 }
  mounts:
    - name: Howitzer
      accuracy: -1
      coverage: 20
      lethality: 4
      range: 60
      keywords: { heavy: true, blast: true, artillery: true }
    - name: Crew gun
      accuracy: 0
      coverage: 5
      lethality: 3
      range: 12
  cost: 200

- name: Crusader lander
  icon: lander
  notes: >-
    The Prophet's first gift to a new leader: a small warp-capable ship that can set down in a field.
  scale: ship
  scores: { hp: 6, protection: 6, toughness: 5, grit: 5, accuracy: 6, speed: 18 }
  capacity: 30
  traits: [flying]
  mounts:
    - name: Chin gun
      accuracy: 0
      coverage: 10
      lethality: 4
      range: 18
      keywords: { antiShip: true }
  cost: 600

- name: Assault lander
  icon: dropship
  notes: Brings fifty troops down through flak, and clears the landing ground on the way in.
  scale: ship
  scores: { hp: 8, protection: 8, toughness: 6, grit: 5, accuracy: 6, speed: 20 }
  capacity: 60
  traits: [flying]
  mounts:
    - name: Rocket pods
      accuracy: 0
      coverage: 20
      lethality: 5
      range: 24
      keywords: { blast: true, antiShip: true }
  cost: 1200

- name: Warcruiser
  icon: cruiser
  notes: A fast escort that hunts convoys and holds an orbit.
  scale: ship
  scores: { hp: 12, protection: 14, toughness: 7, grit: 5, accuracy: 6, speed: 14 }
  capacity: 200
  traits: [flying]
  mounts:
    - name: Lance battery
      accuracy: 1
      coverage: 40
      lethality: 6
      range: 60
      keywords: { piercing: 3, antiShip: true }
  cost: 5000

- name: Battleship
  icon: battleship
  notes: A world's whole shipyard output for a decade, built around its guns.
  scale: ship
  scores: { hp: 20, protection: 22, toughness: 7, grit: 5, accuracy: 6, speed: 10 }
  capacity: 800
  traits: [flying]
  mounts:
    - name: Broadside
      accuracy: 1
      coverage: 80
      lethality: 7
      range: 90
      keywords: { piercing: 4, blast: true, antiShip: true }
  cost: 14000
