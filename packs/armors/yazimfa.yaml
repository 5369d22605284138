- name: Pressure carapace
  icon: shell
  description: A lacquered shell full of home water. Only the well-off can afford to be shot in one.
  protection: 3
  cost: 10
