- name: ESA G3 Laser Rifle
  icon: rifle
  description: The Crusade's service rifle. It needs no cartridges, and any workshop that can mend a lamp can mend it.
  accuracy: 0
  coverage: 4
  lethality: 3
  range: 12
  cost: 5

- name: Pistol
  icon: pistol
  description: A sidearm for crews, clerks, and gunners who have had to pick up and run.
  accuracy: 0
  coverage: 2
  lethality: 2
  range: 6
  cost: 1

- name: Carbine
  icon: carbine
  description: Short, steady and hard-hitting. It gives up a little of the rifle's reach.
  accuracy: 1
  coverage: 3
  lethality: 4
  range: 10
  cost: 5

- name: Scattergun
  icon: scattergun
  description: Fills a corridor with shot. Boarding parties swear by it, and nobody else gets close enough.
  accuracy: 1
  coverage: 6
  lethality: 2
  range: 6
  cost: 4

- name: Long rifle
  icon: long-rifle
  description: A slow, heavy-bored rifle that opens the fight before most enemies can answer.
  accuracy: 1
  coverage: 2
  lethality: 5
  range: 20
  cost: 6

- name: Machine gun
  icon: machine-gun
  description: Belt-fed and bipod-mounted. Set it down early and leave it there.
  accuracy: -1
  coverage: 8
  lethality: 3
  range: 18
  keywords: { heavy: true }
  cost: 15

- name: Sniper rifle
  icon: sniper-rifle
  description: Throws a tungsten bead at one chosen head. Officers and gunners go first.
  accuracy: 2
  coverage: 5
  lethality: 7
  range: 30
  keywords: { precise: true, heavy: true }
  cost: 60

- name: Flamer
  icon: flamer
  description: Burning gel pours over walls and round shields, and keeps burning afterwards.
  accuracy: 2
  coverage: 6
  lethality: 3
  range: 4
  keywords: { incendiary: true, blast: true }
  cost: 10

- name: Launcher
  icon: launcher
  description: A shoulder-fired rocket that bursts above whatever the enemy is hiding behind.
  accuracy: -1
  coverage: 6
  lethality: 6
  range: 18
  keywords: { heavy: true, blast: true }
  cost: 28

- name: Mortar
  icon: mortar
  description: Drops shells on ground that its crew cannot see. It is useless against anything close.
  accuracy: -2
  coverage: 8
  lethality: 3
  range: 36
  keywords: { heavy: true, blast: true, artillery: true }
  cost: 28

- name: Hullbreaker missile
  icon: missile
  description: The only thing a soldier can carry that a ship will notice. The crew packs three.
  accuracy: -1
  coverage: 4
  lethality: 6
  range: 24
  keywords: { heavy: true, piercing: 7, antiShip: true }
  charges: 3
  cost: 60

- name: Frag grenades
  icon: grenade
  description: Two to a belt, for digging an enemy out of cover.
  accuracy: 0
  coverage: 5
  lethality: 4
  range: 5
  keywords: { blast: true }
  charges: 2
  cost: 2

- name: Incendiary grenades
  icon: fire-grenade
  description: Soldiers call them cindis, and save them for the last strides of a Dhross charge.
  accuracy: 0
  coverage: 4
  lethality: 3
  range: 5
  keywords: { incendiary: true }
  charges: 2
  cost: 2

- name: Blade
  icon: blade
  description: A forearm's length of hull steel. It rewards a strong arm.
  accuracy: 0
  coverage: 4
  lethality: 3
  range: 2
  keywords: { assault: true, mighty: true }
  cost: 1

- name: Breaching maul
  icon: maul
  description: Made for airlock doors, and found to work on carapace.
  accuracy: -1
  coverage: 4
  lethality: 4
  range: 2
  keywords: { assault: true, mighty: true, piercing: 1 }
  cost: 7

- name: Mind lance
  icon: mind
  description: A psion picks out one mind and presses until it stops. Walls and shields are no help.
  accuracy: 0
  coverage: 3
  lethality: 4
  range: 12
  keywords: { psionic: true, precise: true, piercing: 2 }
  cost: 40

- name: Sunspear
  icon: sunspear
  description: An Atlantean longarm with no trigger and no seam. It fires when its bearer means it to.
  accuracy: 1
  coverage: 5
  lethality: 5
  range: 16
  keywords: { piercing: 1 }
  atlantean: true
  cost: 45

- name: Orichalcum sword
  icon: sword
  description: A red-gold edge that has not dulled in eleven thousand years.
  accuracy: 1
  coverage: 6
  lethality: 4
  range: 2
  keywords: { assault: true, mighty: true, piercing: 2 }
  atlantean: true
  cost: 30

- name: Tidebreaker
  icon: trident
  description: Three tines hum, and a wall of force rolls out that can stave in a lander.
  accuracy: 0
  coverage: 10
  lethality: 5
  range: 20
  keywords: { heavy: true, blast: true, antiShip: true }
  atlantean: true
  cost: 75
