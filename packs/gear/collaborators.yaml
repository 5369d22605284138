- name: Loyalty collar
  icon: torc
  description: A trickle of hyperplex dreams, which stops if its wearer runs.
  effect: morale
  value: 2
  cost: 4
