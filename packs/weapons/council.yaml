- name: Treaty rifle
  icon: rifle
  description: Designed by committee to fit two hundred kinds of hand, and comfortable in none.
  accuracy: 0
  coverage: 3
  lethality: 3
  range: 12
  cost: 3

- name: Arc projector
  icon: arc
  description: Throws forked lightning along a whole rank.
  accuracy: 0
  coverage: 8
  lethality: 3
  range: 14
  keywords: { heavy: true }
  cost: 14

- name: Sanction mortar
  icon: mortar
  description: The Council's preferred way to take part in a battle.
  accuracy: -1
  coverage: 7
  lethality: 3
  range: 36
  keywords: { heavy: true, blast: true, artillery: true }
  cost: 26

- name: Ceremonial glaive
  icon: glaive
  description: Carried at every signing, and kept sharp for what follows.
  accuracy: 0
  coverage: 5
  lethality: 3
  range: 2
  keywords: { assault: true, mighty: true }
  cost: 3
