- name: Fatigues
  icon: shirt
  description: Cloth, boots and pockets. It keeps off the weather.
  protection: 1
  cost: 1

- name: Light armour
  icon: vest
  description: A plated vest and a helmet, cheap enough to hand to a whole levy.
  protection: 2
  cost: 3

- name: Scout weave
  icon: weave
  description: Thin plates over spring-loaded leggings, for those who would rather not be there when the shot arrives.
  protection: 2
  speed: 2
  cost: 5

- name: Combat suit
  icon: suit
  description: Full-body composite with a comm and a target display. Most Crusaders live in theirs.
  protection: 3
  cost: 8

- name: Heavy armour
  icon: plate
  description: Slab plate on a load-bearing frame. It slows its wearer a step.
  protection: 4
  speed: -1
  cost: 14

- name: Siege frame
  icon: frame
  description: A dock loader's exoskeleton hung with hull plate. Bring a transport.
  protection: 5
  speed: -3
  cost: 20

- name: Atlantean plate
  icon: winged-plate
  description: As light as linen, and it closes over its own scars.
  protection: 5
  atlantean: true
  cost: 30
