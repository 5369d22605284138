- name: Collaborator travellers
  icon: civilian
  notes: Officials on their way to an inspection.
  resolve: -2
  groups:
    - { figure: Collaborator clerk, count: 6 }

- name: Collaborator work crew
  icon: pick
  notes: Trusties who service the hyperplex cradles.
  resolve: -2
  groups:
    - { figure: Collaborator clerk, count: 8, name: Trusty, weapons: [Cutting torch] }

- name: Collaborator militia
  icon: recruit
  notes: Block wardens, called out and not happy about it.
  resolve: -2
  groups:
    - { figure: Quarantine guard, count: 10 }

- name: Collaborator patrol
  icon: eye
  notes: A curfew patrol checking papers.
  resolve: -1
  groups:
    - { figure: Enforcer, count: 5 }
    - { figure: Quarantine guard, count: 4 }

- name: Collaborator squad
  icon: shield
  notes: A shield wall that is hard to hurt from the front and quick to break once hurt.
  resolve: -1
  groups:
    - { figure: Enforcer, count: 9 }
    - { figure: Quarantine guard, count: 4 }

- name: Turncoat squad
  icon: trooper
  notes: They fight as Crusaders do, and expect no quarter.
  groups:
    - { figure: Turncoat soldier, name: Turncoat gunner, weapons: [Machine gun, Pistol] }
    - { figure: Turncoat soldier, count: 9 }

- name: Traitor psion cell
  icon: mind
  notes: Two bought psions behind a wall of shields.
  resolve: -1
  groups:
    - { figure: Traitor psion, count: 2 }
    - { figure: Enforcer, count: 5 }

- name: Collaborator command
  icon: star
  notes: A prefect, a pet psion and their guards.
  resolve: -1
  groups:
    - { figure: Prefect }
    - { figure: Traitor psion }
    - { figure: Enforcer, count: 4 }
