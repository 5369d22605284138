- name: Peacekeeper plate
  icon: suit
  description: Violet enamel with a great many straps, to suit a great many shapes.
  protection: 3
  cost: 8
