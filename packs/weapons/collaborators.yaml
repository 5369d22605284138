- name: Compliance gun
  icon: scattergun
  description: Issued by alien masters, who made sure that it works better on crowds than on them.
  accuracy: 0
  coverage: 4
  lethality: 2
  range: 9
  cost: 3

- name: Shock baton
  icon: baton
  description: The everyday instrument of a quarantine.
  accuracy: 1
  coverage: 3
  lethality: 3
  range: 2
  keywords: { assault: true, mighty: true }
  cost: 1
