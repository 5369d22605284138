- name: Ratgarm
  icon: rat
  notes: Wolf-sized vermin, and one mouth of a mind that has millions.
  scores: &garm { presence: 1, intellect: 0, toughness: 2, grit: 3, accuracy: 3, protection: 2, speed: 9 }
  weapons: [Claws]
  cost: 12

- name: Garm alpha
  icon: wolf
  notes: A knot in the hive mind. While it stands, its pack cannot be frightened.
  role: specialist
  scores: { <<: *garm, toughness: 4, hp: 2 }
  traits: [alpha]
  weapons: [Rending jaws]
  cost: 30

- name: Garm spitter
  icon: drop
  notes: A ratgarm swollen round one enormous gland.
  scores: { <<: *garm, speed: 7 }
  weapons: [Bile gland]
  cost: 14

- name: Garm shrike
  icon: bat
  notes: What the Garm became on a world with cliffs.
  scores: { <<: *garm, agility: 6, toughness: 1, speed: 13 }
  traits: [flying, charge]
  weapons: [Claws]
  cost: 11

- name: Garm brute
  icon: fangs
  notes: Grown when a pack meets a door that it cannot chew through.
  scores: { <<: *garm, strength: 6, toughness: 4, grit: 5, hp: 3, protection: 3, speed: 7 }
  traits: [fearless]
  weapons: [Crushing limbs]
  cost: 60

- name: Garm broodmother
  icon: star
  notes: Eats the battlefield, and gives birth to whatever would have won it.
  role: officer
  scores: { <<: *garm, strength: 6, presence: 5, intellect: 2, toughness: 4, grit: 5, hp: 5, protection: 3, speed: 6 }
  traits: [alpha]
  weapons: [Crushing limbs, Bile gland]
  cost: 90

- name: Garm behemoth
  icon: claws
  notes: A hill of muscle and plate, with a pack riding in its folds.
  scale: vehicle
  scores: { hp: 8, protection: 6, toughness: 5, grit: 5, accuracy: 3, speed: 8 }
  capacity: 15
  traits: [charge, fearless]
  mounts:
    - name: Trampling bulk
      accuracy: 4
      coverage: 16
      lethality: 5
      range: 2
      keywords: { assault: true, piercing: 1 }
  cost: 300

- name: Garm warp spore
  icon: spore
  notes: The biomass that a spent world throws at the next one.
  scale: ship
  scores: { hp: 12, protection: 8, toughness: 5, grit: 5, accuracy: 3, speed: 6 }
  capacity: 300
  traits: [flying, fearless]
  mounts:
    - name: Acid plume
      accuracy: 3
      coverage: 24
      lethality: 4
      range: 12
      keywords: { blast: true, antiShip: true }
  cost: 1200
