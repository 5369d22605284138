- name: Basalt barding
  icon: scrap
  description: Stone slabs chained over the hide.
  protection: 4
  speed: -1
  cost: 14
