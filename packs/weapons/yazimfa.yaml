- name: Needle spitter
  icon: needler
  description: Sprays glass needles from three tendrils at once. It was designed for tunnels.
  accuracy: 1
  coverage: 6
  lethality: 3
  range: 8
  cost: 8

- name: Neural lash
  icon: lash
  description: A wet filament that finds the gaps in a suit and the nerves beneath.
  accuracy: 1
  coverage: 5
  lethality: 3
  range: 2
  keywords: { assault: true, piercing: 1 }
  cost: 5

- name: Pressure lance
  icon: beam
  description: A thread of brine at the pressure of an ocean trench.
  accuracy: 0
  coverage: 7
  lethality: 5
  range: 18
  keywords: { heavy: true, piercing: 1 }
  cost: 22

- name: Silt mortar
  icon: mortar
  description: Lobs bladders of caustic mud out of a burrow.
  accuracy: -1
  coverage: 8
  lethality: 3
  range: 30
  keywords: { heavy: true, blast: true, artillery: true }
  cost: 24

- name: Harvest probe
  icon: syringe
  description: A barbed dart that picks out the most interesting mind in a squad.
  accuracy: 1
  coverage: 3
  lethality: 5
  range: 12
  keywords: { precise: true }
  cost: 20
