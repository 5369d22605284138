- name: Terran travellers
  icon: civilian
  notes: A few families on the road, with one pistol between them.
  resolve: -2
  groups:
    - { figure: Terran civilian, count: 7 }
    - { figure: Terran civilian, name: Guide, weapons: [Pistol] }

- name: Terran work crew
  icon: pick
  notes: A shift of miners on the way to the face.
  resolve: -1
  groups:
    - { figure: Terran labourer, count: 8 }

- name: Terran militia
  icon: recruit
  notes: A settlement's own defenders. They shoot from far off, and go home if it turns bad.
  resolve: -1
  groups:
    - { figure: Militia volunteer, count: 10 }

- name: Independent patrol
  icon: eye
  notes: Outriders who want to know who is crossing their land.
  groups:
    - { figure: Frontier hunter, count: 2 }
    - { figure: Freebooter, count: 6 }

- name: Independent squad
  icon: trooper
  notes: A raiding band in cheap kit that fires on the move.
  groups:
    - { figure: Frontier hunter, count: 3 }
    - { figure: Freebooter, count: 9 }

- name: Independent hunters
  icon: reticle
  notes: They keep their distance and make every round count.
  groups:
    - { figure: Frontier hunter, count: 9 }

- name: Independent command
  icon: star
  notes: A free captain and the crew's steadiest hands.
  groups:
    - { figure: Free captain }
    - { figure: Freebooter, count: 7, armor: Scrap plate }

- name: Terran command
  icon: chevrons
  notes: A settlement's elected captain, and the neighbours who talked them into it.
  groups:
    - { figure: Free captain, name: Militia captain }
    - { figure: Militia volunteer, count: 5 }
