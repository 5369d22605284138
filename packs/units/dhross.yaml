- name: Dhross travellers
  icon: civilian
  notes: Drovers moving between feeding grounds.
  resolve: -1
  groups:
    - { figure: Dhross drover, count: 2 }

- name: Dhross work crew
  icon: pick
  notes: Quarry hands who break rock with their faces.
  resolve: -1
  groups:
    - { figure: Dhross drover, count: 3, name: Dhross quarry hand }

- name: Dhross militia
  icon: recruit
  notes: Drovers who have been handed clubs, and are delighted.
  groups:
    - { figure: Dhross drover, count: 3, name: Dhross reservist, weapons: [Warrior club] }

- name: Dhross patrol
  icon: eye
  notes: Two warriors looking for an excuse, and a slugger to provide it.
  groups:
    - { figure: Dhross warrior, count: 2 }
    - { figure: Dhross slugger }

- name: Dhross squad
  icon: club
  notes: Shields in front and yearlings behind. Shoot early, and keep the incendiaries handy.
  groups:
    - { figure: Dhross warrior, count: 2 }
    - { figure: Dhross slugger }
    - { figure: Dhross yearling, count: 2 }

- name: Dhross warband
  icon: horned-head
  notes: Five warriors at a full run. It takes two units, or fire, to stop them.
  resolve: 1
  groups:
    - { figure: Dhross hornblower }
    - { figure: Dhross warrior, count: 4 }

- name: Dhross stampede
  icon: horn
  notes: Unshielded youngsters, sent first to find the guns.
  resolve: 1
  groups:
    - { figure: Dhross yearling, count: 4 }

- name: Dhross sluggers
  icon: cannon
  notes: The nearest thing the Dhross have to a firing line.
  groups:
    - { figure: Dhross slugger, count: 4 }

- name: Dhross breakers
  icon: maul
  notes: Armoured on every side, and slower for it.
  resolve: 1
  groups:
    - { figure: Dhross breaker, count: 3 }

- name: Dhross magma battery
  icon: fire-grenade
  notes: Sets fire to whatever the charge cannot reach.
  groups:
    - { figure: Dhross magma bearer, count: 2 }
    - { figure: Dhross yearling }

- name: Dhross command
  icon: star
  notes: An elderblood and its favoured sons.
  resolve: 1
  groups:
    - { figure: Dhross elderblood }
    - { figure: Dhross warrior, count: 2 }
