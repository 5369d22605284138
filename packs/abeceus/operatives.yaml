# `attributes` are Strength, Agility, Endurance, Perception, Intelligence and Willpower. `kit` counts stock items.
- name: Civilian
  icon: civilian
  description: Someone who was there when it started.
  attributes: [2, 2, 2, 2, 2, 2]

- name: Recruit
  icon: recruit
  description: A few weeks of drill and a full set of kit.
  attributes: [2, 2, 2, 2, 2, 1]
  skills: { firearms: 1 }
  kit: &standard
    Battle rifle: 1
    Service pistol: 1
    Plate carrier: 1
    Visored helmet: 1
    7.62 mm magazine: 3
    Frag grenade: 1
    Smoke grenade: 1
    Bandage: 3
    Pain stim: 1

- name: Soldier
  icon: trooper
  description: Trained and steady until things go badly wrong.
  attributes: [3, 3, 3, 2, 2, 2]
  skills: { firearms: 2, tactics: 1, awareness: 1, throwing: 1, melee: 1 }
  experience: trained
  kit: *standard

- name: Veteran
  icon: chevrons
  description: Stands near cover without thinking about it.
  attributes: [3, 4, 3, 3, 2, 3]
  skills: { firearms: 3, tactics: 3, awareness: 2, throwing: 2, medicine: 1, melee: 2 }
  experience: veteran
  kit: *standard

- name: Commando
  icon: crossed-swords
  description: Better than anyone in the room, and as mortal.
  attributes: [4, 5, 4, 4, 3, 4]
  skills: { firearms: 4, tactics: 4, awareness: 3, throwing: 3, medicine: 2, melee: 3 }
  experience: elite
  kit: *standard

- name: Medic
  icon: medic
  description: Knows what an arterial bleed looks like.
  attributes: [3, 3, 3, 2, 4, 3]
  skills: { firearms: 1, medicine: 3, pharmacology: 2, cybernetics: 1, awareness: 1 }
  specializations: [traumaSurgery]
  experience: trained
  kit:
    Carbine: 1
    Plate carrier: 1
    Visored helmet: 1
    5.56 mm magazine: 2
    Smoke grenade: 2
    Bandage: 8
    Tourniquet: 3
    Biogel: 4
    Pain stim: 3
    Calming stim: 1
    Medical scanner: 1
    Splint: 2
    Blood pack: 2
    Surgical pack: 1

- name: Marksman
  icon: reticle
  description: Would rather be three hundred metres away.
  attributes: [3, 4, 2, 4, 2, 3]
  skills: { firearms: 4, stealth: 2, awareness: 2, navigation: 1 }
  specializations: [precisionShooting]
  experience: trained
  kit: { Sniper rifle: 1, Service pistol: 1, Concealed vest: 1, Open helmet: 1, 8.6 mm magazine: 4, Binoculars: 1, Radio: 1, Bandage: 2, Camouflage cloak: 1 }

- name: Gunner
  icon: machine-gun
  description: Carries the gun and most of its ammunition.
  attributes: [4, 2, 4, 2, 2, 3]
  skills: { heavyWeapons: 3, firearms: 1, tactics: 1, melee: 1 }
  specializations: [suppressionTactics]
  experience: trained
  kit: { Machine gun: 1, Service pistol: 1, Plate carrier: 1, Visored helmet: 1, Light leg armour: 1, Belt magazine: 2, Bandage: 2, Spare plate: 1 }

- name: Engineer
  icon: wrench
  description: Keeps a ship running on parts that were never meant to meet.
  attributes: [3, 2, 3, 3, 4, 2]
  skills: { engineering: 3, electronics: 2, software: 2, demolitions: 2, security: 2, drones: 1, environment: 1, firearms: 1 }
  kit: { Shotgun: 1, Pipe wrench: 1, Concealed vest: 1, 12 gauge magazine: 2, Breaching charge: 2, Lock kit: 1, Intrusion deck: 1, Micro drone: 1, Battery: 3, Bandage: 1, Tool roll: 1 }

- name: Infiltrator
  icon: cloak
  description: Is usually gone before the alarm.
  attributes: [2, 4, 2, 3, 3, 3]
  skills: { stealth: 3, melee: 3, firearms: 2, security: 2, awareness: 2 }
  specializations: [assassination]
  traits: [thermalMasking]
  experience: trained
  kit: { Suppressed carbine: 1, Combat knife: 1, Concealed vest: 1, Subsonic magazine: 2, Night vision goggles: 1, Noise decoy: 2, Lock kit: 1, Flashbang: 1, Bandage: 2 }

- name: Alien predator
  icon: fangs
  description: It feels no pain. Only blood loss or a broken body stops it.
  body: predator
  size: 1.15
  attributes: [6, 7, 5, 5, 1, 5]
  skills: { melee: 4, stealth: 3, awareness: 3 }
  experience: elite
  kit: { Talons: 1, Chitin hide: 1 }

- name: Combat drone
  icon: drone
  description: It has no blood to lose and no morale to break.
  body: drone
  attributes: [2, 4, 3, 4, 1, 5]
  skills: { firearms: 2, awareness: 3 }
  experience: trained
  kit: { Carbine: 1, Drone casing: 1, 5.56 mm magazine: 3, Thermal sight: 1 }
