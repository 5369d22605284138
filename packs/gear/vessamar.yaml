- name: Graft kit
  icon: syringe
  description: Spare parts in a cold box. Nobody asks whose.
  effect: medic
  value: 6
  cost: 10

- name: Predictive visor
  icon: reticle
  description: A beaked helm that prices every shot before it is taken.
  effect: accuracy
  value: 2
  cost: 7

- name: Quodule injector
  icon: pulse
  description: Ninety-nine doses of someone else's inspiration.
  effect: initiative
  value: 3
  cost: 14
