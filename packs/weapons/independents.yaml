- name: Homestead rifle
  icon: long-rifle
  description: Hand-loaded, and older than its owner. It was meant for whatever eats the livestock.
  accuracy: 0
  coverage: 2
  lethality: 4
  range: 18
  cost: 3

- name: Scrap repeater
  icon: carbine
  description: Stamped out of pipe in a back room. It makes a great deal of noise in roughly the right direction.
  accuracy: -1
  coverage: 5
  lethality: 2
  range: 9
  cost: 3

- name: Mining charges
  icon: dynamite
  description: Quarry explosive with the fuse cut short.
  accuracy: -1
  coverage: 6
  lethality: 5
  range: 4
  keywords: { blast: true }
  charges: 1
  cost: 2

- name: Cutting torch
  icon: torch
  description: A work tool, until somebody comes close enough.
  accuracy: -1
  coverage: 3
  lethality: 4
  range: 2
  keywords: { assault: true, piercing: 1 }
  cost: 1
