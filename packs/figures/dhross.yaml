- name: Dhross drover
  icon: civilian
  notes: Judged unfit for the warrior caste, and still the size of a truck.
  scores: &dhross
    { strength: 7, agility: 1, toughness: 4, presence: 3, intellect: 1, grit: 5, accuracy: 4, hp: 3, protection: 3, speed: 8 }
  weapons: [Goring horn]
  cost: 25

- name: Dhross yearling
  icon: horn
  notes: Has no shield yet, and means to earn one today.
  scores: *dhross
  traits: [charge]
  weapons: [Goring horn]
  cost: 35

- name: Dhross warrior
  icon: horned-head
  notes: Raises the shield, lowers the horn, and runs at you.
  scores: *dhross
  traits: [charge]
  weapons: [Warrior club]
  gear: [Tower shield]
  cost: 40

- name: Dhross slugger
  icon: cannon
  notes: Made to shoot as a punishment, and angry about it.
  scores: *dhross
  weapons: [Slug thrower, Goring horn]
  cost: 40

- name: Dhross breaker
  icon: maul
  notes: A veteran in stone armour, sent against gates and tanks.
  scores: *dhross
  traits: [charge]
  weapons: [Elder maul]
  armor: Basalt barding
  cost: 45

- name: Dhross magma bearer
  icon: fire-grenade
  notes: Scarred all over by its own ammunition.
  role: specialist
  scores: *dhross
  weapons: [Magma lobber, Goring horn]
  cost: 40

- name: Dhross hornblower
  icon: chevrons
  notes: Sounds the charge, and is usually first to arrive.
  role: officer
  scores: *dhross
  traits: [charge]
  weapons: [Warrior club]
  gear: [Tower shield, Elderblood horn]
  cost: 42

- name: Dhross elderblood
  icon: star
  notes: Has sired a regiment, and leads it from the front behind a great shield.
  role: officer
  scores: { <<: *dhross, strength: 8, presence: 5, intellect: 2, hp: 4 }
  traits: [charge, fearless]
  weapons: [Elder maul]
  gear: [Great shield]
  cost: 60

- name: Dhross hauler
  icon: truck
  notes: An iron sledge with an engine, piled with meat.
  scale: vehicle
  scores: { hp: 5, protection: 4, toughness: 4, grit: 5, accuracy: 4, speed: 8 }
  capacity: 4
  cost: 60

- name: Dhross siege ram
  icon: ram
  notes: A wedge of armour that delivers warriors through a wall.
  scale: vehicle
  scores: { hp: 6, protection: 6, toughness: 6, grit: 5, accuracy: 4, speed: 10 }
  capacity: 5
  traits: [charge]
  mounts:
    - name: Ram prow
      accuracy: 3
      coverage: 12
      lethality: 5
      range: 2
      keywords: { assault: true, piercing: 1 }
    - name: Slug battery
      accuracy: 1
      coverage: 10
      lethality: 4
      range: 12
  cost: 250

- name: Dhross war hulk
  icon: hulk
  notes: A hollowed asteroid that lands by falling.
  scale: ship
  scores: { hp: 12, protection: 12, toughness: 7, grit: 5, accuracy: 4, speed: 10 }
  capacity: 80
  traits: [flying]
  mounts:
    - name: Magma bombard
      accuracy: 1
      coverage: 30
      lethality: 5
      range: 30
      keywords: { incendiary: true, antiShip: true }
  cost: 2400
