- name: Ink bladder
  icon: smoke
  description: Bursts into a greasy black fog.
  effect: smoke
  value: 1
  charges: 2
  cost: 4

- name: Tremor web
  icon: web
  description: Threads laid through the soil that count footsteps.
  effect: scanner
  value: 3
  cost: 8

- name: Mimic mantle
  icon: cloak
  description: A living skin that copies rock, rust or weed.
  effect: stealth
  value: 2
  cost: 5

- name: Hyperplex link
  icon: antenna
  description: Borrows a thousand captive imaginations to guess the enemy's next move.
  effect: initiative
  value: 2
  cost: 10
