- name: Tower shield
  icon: shield
  description: A door-sized plate that soaks up fire from the front. Burn it or go round it.
  effect: shield
  value: 1
  cost: 10

- name: Great shield
  icon: great-shield
  description: A commander's shield, cut from a warship. One unit alone will not get past it.
  effect: shield
  value: 3
  cost: 25

- name: Elderblood horn
  icon: horn
  description: While it sounds, no warrior dares be the first to stop.
  effect: morale
  value: 2
  cost: 6
