- name: Scrap plate
  icon: scrap
  description: Hull offcuts and cargo straps. It is as good as a combat suit, and twice the weight.
  protection: 3
  speed: -1
  cost: 6
