- name: Vessamar clerk
  icon: civilian
  notes: Three centuries old, in parts, and still paying off the first graft.
  scores: &vessamar
    { strength: 1, agility: 5, toughness: 1, presence: 3, intellect: 6, grit: 2, accuracy: 5, hp: 1, protection: 3, speed: 9 }
  traits: [flying]
  cost: 5

- name: Vessamar wing trooper
  icon: bird
  notes: Stays at the edge of its range, having far too much life left to risk.
  scores: *vessamar
  traits: [flying]
  weapons: [Flechette rifle]
  cost: 12

- name: Vessamar scorcher
  icon: flame
  notes: Circles behind the enemy and sets its cover alight.
  scores: *vessamar
  traits: [flying]
  weapons: [Ember caster]
  cost: 12

- name: Vessamar recycler
  icon: shears
  notes: Dives on the wounded of either side.
  scores: *vessamar
  traits: [flying, charge]
  weapons: [Recycling shears]
  armor: Flight shell
  cost: 12

- name: Vessamar surgeon
  icon: reticle
  notes: Chooses its donors from a long way off.
  role: specialist
  scores: *vessamar
  traits: [flying]
  weapons: [Surgical beam]
  cost: 12

- name: Vessamar grafter
  icon: medic
  notes: Can have a trooper flying again in a minute, given a second trooper.
  role: specialist
  scores: *vessamar
  traits: [flying]
  weapons: [Flechette rifle]
  gear: [Graft kit]
  cost: 12

- name: Pterodar operator
  icon: dish
  notes: The one weak part of a Pterodar system.
  role: specialist
  scores: *vessamar
  traits: [flying]
  weapons: [Pterodar laser]
  cost: 12

- name: Vessamar overseer
  icon: star
  notes: Motivates by humiliation, and withdraws the moment the figures turn.
  role: officer
  scores: { <<: *vessamar, presence: 4, intellect: 7, hp: 2 }
  traits: [flying]
  weapons: [Flechette rifle]
  armor: Flight shell
  gear: [Predictive visor, Quodule injector]
  cost: 24

- name: Vessamar hauler
  icon: truck
  notes: A refrigerated cargo sled that is never late.
  scale: vehicle
  scores: { hp: 3, protection: 3, toughness: 3, grit: 5, accuracy: 5, speed: 16 }
  capacity: 10
  traits: [flying]
  cost: 50

- name: Vessamar skimmer
  icon: skimmer
  notes: A gun platform that floats at head height and will not be caught.
  scale: vehicle
  scores: { hp: 5, protection: 5, toughness: 4, grit: 5, accuracy: 5, speed: 18 }
  capacity: 6
  traits: [flying]
  mounts:
    - name: Flechette array
      accuracy: 2
      coverage: 20
      lethality: 3
      range: 24
  cost: 230

- name: Vessamar clipper
  icon: raptor
  notes: The fastest hull in the sector, with guns to match its reach.
  scale: ship
  scores: { hp: 8, protection: 9, toughness: 5, grit: 5, accuracy: 5, speed: 28 }
  capacity: 60
  traits: [flying, swift]
  mounts:
    - name: Pterodar array
      accuracy: 3
      coverage: 24
      lethality: 6
      range: 60
      keywords: { piercing: 2, antiShip: true }
  cost: 2000
