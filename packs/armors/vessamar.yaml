- name: Flight shell
  icon: winged-plate
  description: Foamed alloy grafted straight to the ribs.
  protection: 4
  cost: 12
