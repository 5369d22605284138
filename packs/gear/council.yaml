- name: Accord pylon
  icon: pylon
  description: A portable field generator, leased from the Vessamar by the hour.
  effect: banner
  value: 1
  cost: 60

- name: Survey drone
  icon: radar
  description: Hovers over the enemy and files a report.
  effect: scanner
  value: 4
  cost: 10
