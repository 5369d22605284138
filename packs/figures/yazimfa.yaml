- name: Yazimfa broker
  icon: civilian
  notes: Trades in quodules, and has never met the people they were mined from.
  scores: &yazimfa
    { strength: 3, agility: 5, toughness: 3, presence: 2, intellect: 5, grit: 2, accuracy: 5, hp: 2, protection: 2, speed: 6 }
  cost: 8

- name: Yazimfa skulker
  icon: spider
  notes: Scuttles from hole to hole, and fires only when it is close.
  scores: *yazimfa
  traits: [skirmisher]
  weapons: [Needle spitter]
  cost: 20

- name: Yazimfa lasher
  icon: lash
  notes: Waits under the floor until someone stands on it.
  scores: *yazimfa
  traits: [skirmisher]
  weapons: [Neural lash]
  gear: [Mimic mantle]
  cost: 20

- name: Yazimfa vault guard
  icon: shell
  notes: Paid in shares, and guards the vault as its own.
  scores: *yazimfa
  weapons: [Needle spitter]
  armor: Pressure carapace
  cost: 20

- name: Yazimfa lancer
  icon: beam
  notes: Braces on six legs to hold a pressure lance steady.
  role: specialist
  scores: *yazimfa
  weapons: [Pressure lance]
  cost: 20

- name: Yazimfa harvester
  icon: syringe
  notes: Collects promising Terrans for the hyperplex, in whatever condition.
  role: specialist
  scores: *yazimfa
  traits: [skirmisher]
  weapons: [Harvest probe]
  cost: 20

- name: Yazimfa amalgamyzer
  icon: chevrons
  notes: Gathers every report and tremor into one picture of the fight.
  role: officer
  scores: *yazimfa
  traits: [skirmisher]
  weapons: [Needle spitter]
  gear: [Tremor web, Ink bladder]
  cost: 22

- name: Yazimfa director
  icon: star
  notes: Treats a battle as a position to be closed at the least cost to itself.
  role: officer
  scores: { <<: *yazimfa, presence: 4, intellect: 6, hp: 3 }
  weapons: [Harvest probe]
  armor: Pressure carapace
  gear: [Hyperplex link]
  cost: 35

- name: Yazimfa hauler
  icon: truck
  notes: A sloshing tank on legs, loaded with quodule casks.
  scale: vehicle
  scores: { hp: 4, protection: 3, toughness: 3, grit: 5, accuracy: 5, speed: 8 }
  capacity: 8
  cost: 40

- name: Yazimfa tunnel crawler
  icon: walker
  notes: Comes up through the ground with a brood inside.
  scale: vehicle
  scores: { hp: 6, protection: 6, toughness: 5, grit: 5, accuracy: 5, speed: 9 }
  capacity: 8
  traits: [skirmisher]
  mounts:
    - name: Needle battery
      accuracy: 1
      coverage: 18
      lethality: 3
      range: 14
  cost: 230

- name: Yazimfa harvest barge
  icon: saucer
  notes: A flooded hull lined with empty cradles.
  scale: ship
  scores: { hp: 10, protection: 10, toughness: 6, grit: 5, accuracy: 5, speed: 12 }
  capacity: 150
  traits: [flying]
  mounts:
    - name: Trench lance
      accuracy: 1
      coverage: 28
      lethality: 5
      range: 36
      keywords: { piercing: 2, antiShip: true }
  cost: 2200
