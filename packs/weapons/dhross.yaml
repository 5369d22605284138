- name: Warrior club
  icon: club
  description: A basalt column with a grip worn into one end.
  accuracy: 0
  coverage: 5
  lethality: 1
  range: 2
  keywords: { assault: true, mighty: true }
  cost: 3

- name: Elder maul
  icon: maul
  description: Handed down a bloodline, and heavier with each generation's trophies.
  accuracy: 0
  coverage: 5
  lethality: 2
  range: 2
  keywords: { assault: true, mighty: true, piercing: 1 }
  cost: 12

- name: Goring horn
  icon: horn
  description: Every Dhross is born with one.
  accuracy: 0
  coverage: 3
  lethality: 0
  range: 2
  keywords: { assault: true, mighty: true }
  cost: 0

- name: Slug thrower
  icon: cannon
  description: Fires a fist of iron. Warriors think it a coward's tool, and give it to the young.
  accuracy: 0
  coverage: 5
  lethality: 4
  range: 12
  cost: 8

- name: Magma lobber
  icon: fire-grenade
  description: A back-mounted sling that throws molten rock over walls.
  accuracy: 0
  coverage: 6
  lethality: 3
  range: 24
  keywords: { heavy: true, artillery: true, incendiary: true }
  cost: 24
