- name: Council citizen
  icon: civilian
  notes: One of the Ommet, the most numerous of the Council's hundreds of minor races.
  scores: &ommet
    { strength: 2, agility: 3, toughness: 2, presence: 2, intellect: 3, grit: 2, accuracy: 5, hp: 1, protection: 1, speed: 6 }
  cost: 3

- name: Ommet levy
  icon: alien
  notes: Sent to meet its homeworld's quota.
  scores: *ommet
  weapons: [Treaty rifle]
  armor: Light armour
  cost: 7

- name: Ommet bombardier
  icon: mortar
  notes: Has fought in nine wars and never seen an enemy.
  role: specialist
  scores: *ommet
  weapons: [Sanction mortar, Pistol]
  armor: Light armour
  cost: 7

- name: Tekkit outrunner
  icon: eye
  notes: A stilt-legged sprinter that spots for the mortars.
  scores: { strength: 1, agility: 6, toughness: 1, presence: 2, intellect: 4, grit: 2, accuracy: 6, protection: 2, speed: 10 }
  traits: [skirmisher]
  weapons: [Treaty rifle]
  cost: 9

- name: Bolgru peacekeeper
  icon: plate
  notes: A broad, placid amphibian who stands where it is put.
  scores: &bolgru
    { strength: 5, agility: 2, toughness: 3, presence: 3, intellect: 2, grit: 4, accuracy: 5, hp: 2, protection: 2, speed: 5 }
  weapons: [Treaty rifle, Ceremonial glaive]
  armor: Peacekeeper plate
  cost: 20

- name: Bolgru arc gunner
  icon: arc
  notes: Its wet hide earths the backlash that would kill another gunner.
  role: specialist
  scores: *bolgru
  weapons: [Arc projector, Pistol]
  armor: Peacekeeper plate
  cost: 20

- name: Council proctor
  icon: chevrons
  notes: Walks behind the levy and takes names.
  role: officer
  scores: { <<: *ommet, presence: 4 }
  weapons: [Treaty rifle]
  armor: Peacekeeper plate
  cost: 10

- name: Council legate
  icon: star
  notes: Speaks for hundreds of races, and takes instruction from three.
  role: officer
  scores: { <<: *ommet, presence: 5, intellect: 4, hp: 2 }
  weapons: [Pistol]
  armor: Peacekeeper plate
  gear: [Accord pylon]
  cost: 24

- name: Council hauler
  icon: truck
  notes: A standard freight wagon, sealed and stamped in eleven languages.
  scale: vehicle
  scores: { hp: 4, protection: 3, toughness: 3, grit: 5, accuracy: 5, speed: 10 }
  capacity: 16
  cost: 40

- name: Council troop carrier
  icon: apc
  notes: Locks from the outside.
  scale: vehicle
  scores: { hp: 5, protection: 5, toughness: 5, grit: 5, accuracy: 5, speed: 11 }
  capacity: 16
  mounts:
    - name: Arc turret
      accuracy: 1
      coverage: 11
      lethality: 3
      range: 14
  cost: 150

- name: Council siege walker
  icon: walker
  notes: A battery of mortars on four legs.
  scale: vehicle
  scores: { hp: 5, protection: 5, toughness: 4, grit: 5, accuracy: 5, speed: 6 }
  mounts:
    - name: Sanction battery
      accuracy: 0
      coverage: 20
      lethality: 4
      range: 48
      keywords: { heavy: true, blast: true, artillery: true }
    - name: Arc turret
      accuracy: 1
      coverage: 6
      lethality: 3
      range: 14
  cost: 230

- name: Council frigate
  icon: cruiser
  notes: Built in sections on a dozen worlds, most of which line up.
  scale: ship
  scores: { hp: 10, protection: 11, toughness: 6, grit: 5, accuracy: 5, speed: 14 }
  capacity: 240
  traits: [flying]
  mounts:
    - name: Sanction guns
      accuracy: 1
      coverage: 32
      lethality: 5
      range: 48
      keywords: { blast: true, antiShip: true }
  cost: 2400
