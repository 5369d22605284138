- name: Flechette rifle
  icon: needler
  description: Light enough to fire on the wing, and it outranges a Terran rifle by half.
  accuracy: 1
  coverage: 3
  lethality: 2
  range: 18
  cost: 5

- name: Ember caster
  icon: flamer
  description: Its flechettes ignite in flight, and go on burning in the wound.
  accuracy: 0
  coverage: 4
  lethality: 3
  range: 12
  keywords: { incendiary: true }
  cost: 9

- name: Surgical beam
  icon: beam
  description: Kills with the least possible damage to the organs.
  accuracy: 2
  coverage: 3
  lethality: 6
  range: 28
  keywords: { precise: true, heavy: true }
  cost: 35

- name: Pterodar laser
  icon: dish
  description: Slow to set up, and able to sweep a whole landing ground in one pass.
  accuracy: 0
  coverage: 18
  lethality: 5
  range: 36
  keywords: { heavy: true, antiShip: true }
  cost: 85

- name: Recycling shears
  icon: shears
  description: For taking what is still usable. The donor need not be dead.
  accuracy: 1
  coverage: 4
  lethality: 4
  range: 2
  keywords: { assault: true }
  cost: 3
