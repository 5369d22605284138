- name: Terran squad
  icon: trooper
  notes: A sergeant and nine rifles. Most wars in the sector start with one of these.
  groups:
    - { figure: Sergeant }
    - { figure: Soldier, count: 9 }

- name: Terran sniper squad
  icon: reticle
  notes: A rifle squad built round a marksman, who removes the enemy's leaders first.
  groups:
    - { figure: Sergeant }
    - { figure: Marksman }
    - { figure: Soldier, count: 8 }

- name: Standard infantry squad
  icon: rifle
  notes: Line infantry with its own gun and medic. A Terran SecLevel musters eight.
  groups:
    - { figure: Sergeant }
    - { figure: Gunner }
    - { figure: Medic }
    - { figure: Soldier, count: 7 }

- name: Assault infantry squad
  icon: blade
  notes: Jump troops with scatterguns and flamers. A Terran SecLevel musters three.
  groups:
    - { figure: Sergeant, gear: [Jump pack, Smoke canisters] }
    - { figure: Assault trooper, count: 2, name: Flame trooper, weapons: [Flamer, Blade] }
    - { figure: Assault trooper, count: 7 }

- name: Heavy infantry squad
  icon: plate
  notes: Slow, thickly armoured, and carrying two Heavy weapons. A Terran SecLevel musters three.
  groups:
    - { figure: Sergeant, armor: Heavy armour }
    - { figure: Gunner, armor: Heavy armour }
    - { figure: Gunner, name: Rocketeer, weapons: [Launcher, Pistol], armor: Heavy armour }
    - { figure: Heavy trooper, count: 7 }

- name: Heavy weapons team
  icon: launcher
  notes: Two launchers, and loaders to stand in front of them. A Terran SecLevel musters four.
  groups:
    - { figure: Sergeant }
    - { figure: Gunner, count: 2, name: Rocketeer, weapons: [Launcher, Pistol] }
    - { figure: Soldier, count: 3, name: Loader }

- name: Technical team
  icon: wrench
  notes: Mechanics, a scanner and a medic. A Terran SecLevel musters two.
  groups:
    - { figure: Sergeant, gear: [Field scanner] }
    - { figure: Technician, count: 4 }
    - { figure: Medic }

- name: Mortar team
  icon: mortar
  notes: Shells the enemy from behind a hill, and needs friends to keep it that way.
  groups:
    - { figure: Sergeant }
    - { figure: Gunner, count: 2, name: Mortar gunner, weapons: [Mortar, Pistol] }
    - { figure: Soldier, count: 3, name: Loader }

- name: Hullbreaker team
  icon: missile
  notes: Infantry's answer to tanks and landers, for three volleys.
  groups:
    - { figure: Sergeant }
    - { figure: Gunner, count: 2, name: Missile gunner, weapons: [Hullbreaker missile, Carbine] }
    - { figure: Soldier, count: 3, name: Loader }

- name: Scout team
  icon: eye
  notes: Long rifles and light feet, for learning what is out there.
  groups:
    - { figure: Scout, name: Pathfinder, gear: [Field scanner, Camouflage cloak] }
    - { figure: Scout, count: 5 }

- name: Zealot band
  icon: flame
  notes: Pilgrims with rifles, who treat heavy losses as a test of faith.
  resolve: 1
  groups:
    - { figure: Sergeant, name: Lector, gear: [Book of litanies] }
    - { figure: Zealot, count: 9 }

- name: Recruit levy
  icon: recruit
  notes: A dozen new volunteers and one patient sergeant.
  resolve: -1
  groups:
    - { figure: Sergeant }
    - { figure: Recruit, count: 12 }

- name: Psion cell
  icon: mind
  notes: Three psions and their bodyguards, sent after one particular alien.
  groups:
    - { figure: Psion, count: 3 }
    - { figure: Soldier, count: 5 }

- name: Crusader command
  icon: star
  notes: A lieutenant, a medic and a guard.
  groups:
    - { figure: Lieutenant }
    - { figure: Medic }
    - { figure: Soldier, count: 3 }

- name: Hierophant's squad
  icon: banner
  notes: A new Hierophant and nine followers, ready to play.
  groups:
    - { figure: Hierophant }
    - { figure: Zealot, count: 9 }

- name: Warthane's squad
  icon: crossed-swords
  notes: A new Warthane and nine troops, ready to play.
  groups:
    - { figure: Warthane }
    - { figure: Gunner }
    - { figure: Marksman }
    - { figure: Medic }
    - { figure: Soldier, count: 6 }

- name: Armacogitar's squad
  icon: third-eye
  notes: A new Armacogitar, three psions and six soldiers, ready to play.
  groups:
    - { figure: Armacogitar }
    - { figure: Psion, count: 3 }
    - { figure: Soldier, count: 6 }
