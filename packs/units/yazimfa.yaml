- name: Yazimfa travellers
  icon: civilian
  notes: Investors touring their holdings.
  resolve: -2
  groups:
    - { figure: Yazimfa broker, count: 4 }

- name: Yazimfa work crew
  icon: pick
  notes: Cradle fitters, armed with their tools.
  resolve: -2
  groups:
    - { figure: Yazimfa broker, count: 5, name: Yazimfa fitter, weapons: [Cutting torch] }

- name: Yazimfa militia
  icon: recruit
  notes: Shareholders who have been told that the warren is uninsured.
  resolve: -2
  groups:
    - { figure: Yazimfa broker, count: 5, name: Yazimfa shareholder, weapons: [Needle spitter] }

- name: Yazimfa patrol
  icon: eye
  notes: Three skulkers and a lancer walking the tremor lines.
  groups:
    - { figure: Yazimfa skulker, count: 3 }
    - { figure: Yazimfa lancer }

- name: Yazimfa squad
  icon: spider
  notes: Always moving, hard to hit, and deadly inside eight inches. Fight it from further off.
  groups:
    - { figure: Yazimfa amalgamyzer }
    - { figure: Yazimfa skulker, count: 6 }

- name: Yazimfa ambush brood
  icon: lash
  notes: Hidden killers that must reach their prey to harm it.
  groups:
    - { figure: Yazimfa lasher, count: 7 }

- name: Yazimfa vault guards
  icon: shell
  notes: The only Yazimfa who can be paid to hold ground.
  resolve: 1
  groups:
    - { figure: Yazimfa lancer, armor: Pressure carapace }
    - { figure: Yazimfa vault guard, count: 6 }

- name: Yazimfa lance team
  icon: beam
  notes: Two pressure lances for cutting open suits and vehicles.
  groups:
    - { figure: Yazimfa lancer, count: 2 }
    - { figure: Yazimfa skulker, count: 3 }

- name: Yazimfa silt battery
  icon: mortar
  notes: Mortars that drive an enemy off its ground and toward the lashers.
  groups:
    - { figure: Yazimfa lancer, count: 2, name: Yazimfa bombardier, weapons: [Silt mortar, Needle spitter] }
    - { figure: Yazimfa skulker, count: 3 }

- name: Yazimfa harvest team
  icon: syringe
  notes: They come for leaders and psions.
  groups:
    - { figure: Yazimfa harvester, count: 3 }
    - { figure: Yazimfa skulker, count: 3 }

- name: Yazimfa command
  icon: star
  notes: A director, its analyst, and guards to stand in front of both.
  groups:
    - { figure: Yazimfa director }
    - { figure: Yazimfa amalgamyzer }
    - { figure: Yazimfa vault guard, count: 3 }
