- name: Vessamar travellers
  icon: civilian
  notes: Auditors between appointments.
  resolve: -2
  groups:
    - { figure: Vessamar clerk, count: 7 }

- name: Vessamar work crew
  icon: pick
  notes: Freight handlers working off their surgery.
  resolve: -2
  groups:
    - { figure: Vessamar clerk, count: 8, name: Vessamar handler, weapons: [Cutting torch] }

- name: Vessamar militia
  icon: recruit
  notes: Office staff who did not read the whole contract.
  resolve: -2
  groups:
    - { figure: Vessamar clerk, count: 7, name: Vessamar conscript, weapons: [Flechette rifle] }

- name: Vessamar patrol
  icon: eye
  notes: A flight quartering the ground from above.
  resolve: -1
  groups:
    - { figure: Vessamar wing trooper, count: 8 }

- name: Vessamar squad
  icon: bird
  notes: Fast, long-ranged and brittle. Close with it and it comes apart.
  resolve: -1
  groups:
    - { figure: Vessamar grafter }
    - { figure: Vessamar scorcher, count: 2 }
    - { figure: Vessamar wing trooper, count: 9 }

- name: Vessamar scorchers
  icon: flame
  notes: Flankers who burn an enemy out of position.
  resolve: -1
  groups:
    - { figure: Vessamar scorcher, count: 10 }

- name: Vessamar recyclers
  icon: shears
  notes: The only Vessamar who want to be near you.
  groups:
    - { figure: Vessamar grafter }
    - { figure: Vessamar recycler, count: 9 }

- name: Vessamar surgical team
  icon: reticle
  notes: Two snipers and a cold box.
  resolve: -1
  groups:
    - { figure: Vessamar surgeon, count: 2 }
    - { figure: Vessamar grafter }
    - { figure: Vessamar wing trooper, count: 6 }

- name: Vessamar Pterodar battery
  icon: dish
  notes: Guards a landing ground against ships and soldiers alike. Shoot the operator.
  resolve: -1
  groups:
    - { figure: Pterodar operator }
    - { figure: Vessamar wing trooper, count: 7 }

- name: Vessamar command
  icon: star
  notes: An overseer, its personal grafter, and seven sets of spare parts.
  resolve: -1
  groups:
    - { figure: Vessamar overseer }
    - { figure: Vessamar grafter }
    - { figure: Vessamar wing trooper, count: 7, armor: Flight shell }
