- name: Council travellers
  icon: civilian
  notes: Settlers on their way to land that used to be Terran.
  resolve: -2
  groups:
    - { figure: Council citizen, count: 10 }

- name: Council work crew
  icon: pick
  notes: Contract labour, a long way from home.
  resolve: -2
  groups:
    - { figure: Council citizen, count: 10, name: Council labourer, weapons: [Cutting torch] }

- name: Council militia
  icon: recruit
  notes: A residents' committee with rifles and no armour.
  resolve: -2
  groups:
    - { figure: Council citizen, count: 12, name: Council reservist, weapons: [Treaty rifle] }

- name: Council patrol
  icon: eye
  notes: A proctor marching its levy round the perimeter.
  resolve: -1
  groups:
    - { figure: Council proctor }
    - { figure: Ommet levy, count: 8 }

- name: Council squad
  icon: alien
  notes: Cheap, numerous, and there to hold you still for the mortars.
  resolve: -1
  groups:
    - { figure: Council proctor }
    - { figure: Bolgru arc gunner }
    - { figure: Ommet levy, count: 12 }

- name: Council levy mob
  icon: rifle
  notes: Fourteen rifles, and one reason to stay.
  resolve: -1
  groups:
    - { figure: Council proctor }
    - { figure: Ommet levy, count: 13 }

- name: Council outrunners
  icon: radar
  notes: They find the enemy and try not to be there afterwards.
  resolve: -1
  groups:
    - { figure: Tekkit outrunner, name: Tekkit spotter, gear: [Survey drone] }
    - { figure: Tekkit outrunner, count: 7 }

- name: Council peacekeepers
  icon: plate
  notes: The Council's only steady infantry.
  groups:
    - { figure: Bolgru arc gunner }
    - { figure: Bolgru peacekeeper, count: 4 }

- name: Council mortar battery
  icon: mortar
  notes: Where the Council does its real killing.
  resolve: -1
  groups:
    - { figure: Council proctor }
    - { figure: Ommet bombardier, count: 2 }
    - { figure: Ommet levy, count: 5 }

- name: Council command
  icon: star
  notes: A legate under a field pylon, which also shelters the units nearby.
  groups:
    - { figure: Council legate }
    - { figure: Bolgru peacekeeper, count: 3 }
