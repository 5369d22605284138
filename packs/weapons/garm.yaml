- name: Claws
  icon: claws
  description: Grown for digging, and replaced overnight when they break.
  accuracy: 0
  coverage: 3
  lethality: 3
  range: 2
  keywords: { assault: true }
  cost: 0

- name: Rending jaws
  icon: fangs
  description: Rows of teeth that have learned, over a few generations, what a combat suit is.
  accuracy: 2
  coverage: 5
  lethality: 4
  range: 2
  keywords: { assault: true }
  cost: 0

- name: Bile gland
  icon: drop
  description: Digestion, begun at a distance.
  accuracy: 2
  coverage: 4
  lethality: 3
  range: 8
  cost: 0

- name: Crushing limbs
  icon: club
  description: Forelegs fused into hammers, for opening shelters.
  accuracy: 2
  coverage: 7
  lethality: 2
  range: 2
  keywords: { assault: true, mighty: true, piercing: 1 }
  cost: 0
