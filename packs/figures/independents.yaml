- name: Terran civilian
  icon: civilian
  notes: Unarmed, unplugged for now, and perhaps willing to hear about the Crusade.
  cost: 4

- name: Terran labourer
  icon: pick
  notes: Works alien mines for alien wages.
  weapons: [Cutting torch]
  gear: [Rebreather]
  cost: 6

- name: Militia volunteer
  icon: recruit
  notes: A farmer with a rifle, defending a place within sight of home.
  weapons: [Homestead rifle]
  armor: Light armour
  cost: 8

- name: Freebooter
  icon: trooper
  notes: Robs aliens by preference and anyone else at need, and never stands still to do it.
  traits: [skirmisher]
  weapons: [Scrap repeater, Mining charges]
  armor: Light armour
  cost: 10

- name: Frontier hunter
  icon: reticle
  notes: Knows every ridge on this world, and the range from each to the next.
  role: specialist
  traits: [skirmisher]
  weapons: [Long rifle]
  armor: Light armour
  gear: [Camouflage cloak]
  cost: 10

- name: Free captain
  icon: star
  notes: Answers to no alien and no Prophet, and is followed for as long as the luck holds.
  role: officer
  scores: { presence: 4, grit: 4, hp: 2 }
  weapons: [Carbine, Blade]
  armor: Scrap plate
  cost: 22

- name: Terran hauler
  icon: truck
  notes: An unarmed flatbed with ore in the back and family in the cab.
  scale: vehicle
  scores: { hp: 4, protection: 3, toughness: 3, grit: 5, accuracy: 6, speed: 10 }
  capacity: 10
  cost: 40

- name: Gun truck
  icon: buggy
  notes: A hauler with plate on the doors and a gun bolted to the bed.
  scale: vehicle
  scores: { hp: 4, protection: 4, toughness: 4, grit: 5, accuracy: 6, speed: 14 }
  capacity: 6
  mounts:
    - name: Bolted gun
      accuracy: -1
      coverage: 10
      lethality: 3
      range: 16
  cost: 90

- name: Smuggler's cutter
  icon: lander
  notes: Mostly engine, with more hold than its papers admit.
  scale: ship
  scores: { hp: 5, protection: 5, toughness: 5, grit: 5, accuracy: 6, speed: 22 }
  capacity: 16
  traits: [flying]
  mounts:
    - name: Hidden turret
      accuracy: 0
      coverage: 8
      lethality: 4
      range: 18
      keywords: { antiShip: true }
  cost: 500
