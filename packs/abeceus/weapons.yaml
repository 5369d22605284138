# Weight is in kilograms, volume in litres, range and blast in metres, and spread in milliradians.
# A weapon with `ammo` gets a magazine of that name in the compendium, and starts loaded.

# Rifles
- &rifle { name: Battle rifle, icon: rifle, category: rifle, calibre: 7.62 mm, penetration: 16, energy: 5, spread: 38, range: 150, ammo: 7.62 mm, capacity: 30, automatic: true, twoHanded: true, weight: 4, volume: 7, description: The rifle that every armoury has. A chest plate only just holds it. }
- { <<: *rifle, name: Carbine, icon: carbine, calibre: 5.56 mm, penetration: 14, energy: 4.2, spread: 36, range: 90, ammo: 5.56 mm, weight: 2.9, volume: 5, description: Light and quick to point. Plates stop it more often. }
- { <<: *rifle, name: Submachine gun, icon: needler, calibre: 9 mm, penetration: 8, energy: 3, spread: 34, range: 40, ammo: 9 mm stick, capacity: 32, weight: 2.5, volume: 4, description: Easy to hold on target in a corridor. Nearly useless against plates. }
- { <<: *rifle, name: Suppressed carbine, icon: carbine, calibre: 9 mm subsonic, penetration: 12, energy: 3.8, spread: 36, range: 60, ammo: Subsonic, capacity: 20, silent: true, weight: 3.3, volume: 6, description: Heavy slow rounds that nobody in the next room hears. }
- { <<: *rifle, name: Marksman rifle, icon: long-rifle, penetration: 18, energy: 5.5, spread: 40, scope: 2.5, range: 350, automatic: false, weight: 5, volume: 8, description: A long barrel and a scope. It shares magazines with the battle rifle. }
- { <<: *rifle, name: Sniper rifle, icon: sniper-rifle, calibre: 8.6 mm, penetration: 25, energy: 8, spread: 55, scope: 12, range: 600, ammo: 8.6 mm, capacity: 5, automatic: false, weight: 6.5, volume: 10, description: Clumsy in a hurry. Given time it defeats plates at a great distance. }
- { <<: *rifle, name: Shotgun, icon: scattergun, calibre: Buckshot, penetration: 5, energy: 2, spread: 42, pellets: 8, range: 20, ammo: 12 gauge, capacity: 8, automatic: false, weight: 3.5, volume: 6, description: Eight pellets find every gap in armour. None of them holes a hull. }
- { <<: *rifle, name: Laser rifle, icon: beam, damage: thermal, calibre: Laser, penetration: 13, energy: 4.5, spread: 26, range: 200, ammo: Power cell, capacity: 20, automatic: false, silent: true, weight: 5, description: No recoil and no report. Its burns bleed little and hurt badly. }

# Sidearms
- &pistol { name: Service pistol, icon: pistol, category: sidearm, calibre: 9 mm, penetration: 7, energy: 2.8, spread: 55, range: 25, ammo: 9 mm, capacity: 15, weight: 0.9, volume: 0.8, description: What is left when the rifle is empty. }
- { <<: *pistol, name: .22 pistol, calibre: .22 calibre, penetration: 5, energy: 2, spread: 50, range: 20, ammo: ".22", capacity: 10, weight: 0.5, volume: 0.4, description: Small enough for a boot. It kills only where it is placed well. }
- { <<: *pistol, name: Heavy revolver, calibre: .44 calibre, penetration: 11, energy: 4.6, spread: 62, ammo: ".44", capacity: 6, minStrength: 3, weight: 1.4, volume: 1, description: Six rounds that hit nearly as hard as a rifle's. }
- { <<: *pistol, name: Machine pistol, spread: 64, range: 20, automatic: true, weight: 1.3, volume: 1.1, description: A burst from under a coat. }
- { <<: *pistol, name: Stun pistol, icon: arc, damage: electrical, form: spray, calibre: Stun dart, penetration: 3, energy: 0.7, range: 10, ammo: Stun cartridge, capacity: 4, silent: true, weight: 0.5, description: Drops an unarmoured person for a few seconds and leaves two small marks. }
- { <<: *pistol, name: Acid needler, icon: needler, damage: chemical, form: fragment, calibre: Acid needle, penetration: 9, energy: 1.8, spread: 48, range: 20, ammo: Needle, capacity: 24, automatic: true, silent: true, description: Each needle eats at the plate that stops it. }

# Heavy weapons
- &heavy { name: Machine gun, icon: machine-gun, category: heavy, calibre: 7.62 mm, penetration: 19, energy: 6, spread: 32, range: 300, ammo: Belt, capacity: 100, automatic: true, twoHanded: true, minStrength: 4, weight: 11, volume: 14, description: It keeps heads down for as long as the belt lasts. }
- { <<: *heavy, name: Railgun rifle, icon: cannon, calibre: Railgun slug, penetration: 70, energy: 30, spread: 36, scope: 4, range: 800, ammo: Rail slug, capacity: 4, automatic: false, weight: 14, description: It goes through the wall and the plate and whoever wore it. }
- { <<: *heavy, name: Anti-materiel rifle, icon: sniper-rifle, calibre: 12.7 mm, penetration: 42, energy: 16, spread: 56, scope: 8, range: 900, ammo: 12.7 mm, capacity: 5, automatic: false, weight: 13, description: Made for engine blocks. It takes off limbs. }
- { <<: *heavy, name: Flamethrower, icon: flamer, damage: thermal, form: spray, calibre: Flame, penetration: 9, energy: 2.6, spread: 70, pellets: 5, range: 18, ammo: Fuel, capacity: 8, automatic: false, minStrength: 3, weight: 12, description: Burning fuel reaches whatever the plates leave bare. }
- { <<: *heavy, name: Arc projector, icon: arc, damage: electrical, form: spray, calibre: Arc, penetration: 22, energy: 4, spread: 40, range: 20, ammo: Power cell, capacity: 20, automatic: false, minStrength: 3, weight: 9, description: It stuns people and drones alike through most armour. }

# Melee
- &blade { name: Combat knife, icon: blade, category: melee, form: blade, calibre: Knife, penetration: 6, energy: 2.4, range: 1.5, silent: true, weight: 0.3, volume: 0.3, description: Aim for what the armour does not cover. }
- { <<: *blade, name: Boarding axe, icon: pick, calibre: Axe, penetration: 13, energy: 5.5, range: 2, twoHanded: true, minStrength: 3, weight: 2.6, volume: 4, description: Issued for hatches. }
- { <<: *blade, name: Shock baton, icon: baton, damage: electrical, form: blunt, calibre: Baton, penetration: 5, energy: 1, weight: 0.8, volume: 0.8, description: One touch buys a few seconds. }
- { <<: *blade, name: Pipe wrench, icon: wrench, form: blunt, calibre: Wrench, penetration: 5, energy: 3.2, improvised: true, weight: 1.8, volume: 1, description: Every engine room has one. }
- { <<: *blade, name: Acetylene torch, icon: torch, damage: thermal, form: spray, calibre: Acetylene torch, penetration: 15, energy: 2.4, improvised: true, weight: 2, volume: 2, description: It cuts plate if the wearer stays still. }
- { <<: *blade, name: Throwing knife, thrown: true, energy: 1.9, spread: 60, range: 10, weight: 0.2, volume: 0.1, description: Silent and rarely decisive. }
- { <<: *blade, name: Talons, icon: claws, calibre: Talon, penetration: 14, energy: 5, range: 2.5, weight: 0, volume: 0, description: A predator's forelimbs. }

# Explosives
- &grenade { name: Frag grenade, icon: grenade, category: explosive, damage: explosive, form: fragment, calibre: Grenade, penetration: 10, energy: 3.2, pellets: 24, blast: 8, spread: 170, range: 30, thrown: true, weight: 0.4, volume: 0.3, description: Deadly within a few metres to anyone who is not behind something. }
- { <<: *grenade, name: Smoke grenade, icon: smoke, effect: smoke, pellets: 0, energy: 0, penetration: 0, blast: 5, description: It hides whoever is behind it and stops nothing. }
- { <<: *grenade, name: Flashbang, icon: star, effect: flash, pellets: 0, energy: 0, penetration: 0, blast: 6, weight: 0.3, description: It dazzles and deafens without a wound. }
- { <<: *grenade, name: Incendiary grenade, icon: fire-grenade, damage: thermal, form: spray, calibre: Incendiary, penetration: 12, energy: 3, pellets: 16, blast: 4, weight: 0.6, description: A small circle of burning metal. }
- { <<: *grenade, name: Breaching charge, icon: dynamite, effect: breach, calibre: Breaching charge, penetration: 30, energy: 12, pellets: 10, blast: 3, range: 2, weight: 1.2, volume: 0.8, description: It opens a door and ruins whoever stood behind it. }
- { <<: *grenade, name: Grenade launcher, icon: launcher, thrown: false, twoHanded: true, spread: 50, range: 120, blast: 6, ammo: 40 mm, capacity: 6, minStrength: 2, weight: 5, volume: 8, description: It can lob over cover at what it cannot see. }
- { <<: *grenade, name: Rocket launcher, icon: missile, calibre: Rocket, thrown: false, twoHanded: true, penetration: 28, energy: 9, pellets: 20, spread: 34, range: 200, blast: 6, ammo: Rocket, capacity: 1, minStrength: 3, weight: 8, volume: 14, description: Its fragments pass through plates and most walls. }
