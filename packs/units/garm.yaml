- name: Garm patrol
  icon: eye
  notes: Foragers tasting the ground ahead of the swarm.
  groups:
    - { figure: Garm alpha }
    - { figure: Ratgarm, count: 7 }

- name: Garm squad
  icon: rat
  notes: A hunting party that has caught a scent.
  groups:
    - { figure: Garm alpha, count: 3 }
    - { figure: Ratgarm, count: 9 }

- name: Garm pack
  icon: wolf
  notes: It has no guns and no fear. Kill the alphas, or kill half of it before it arrives.
  groups:
    - { figure: Garm alpha, count: 3 }
    - { figure: Ratgarm, count: 12 }

- name: Garm spitters
  icon: drop
  notes: They soften the meal for the rest.
  groups:
    - { figure: Garm alpha }
    - { figure: Garm spitter, count: 9 }

- name: Garm shrikes
  icon: bat
  notes: A flock that comes over the wall, with no alpha to keep it there.
  groups:
    - { figure: Garm shrike, count: 12 }

- name: Garm brutes
  icon: fangs
  notes: Three living battering rams.
  groups:
    - { figure: Garm brute, count: 3 }

- name: Garm command
  icon: star
  notes: A broodmother and her latest litter.
  groups:
    - { figure: Garm broodmother }
    - { figure: Ratgarm, count: 6 }
