# Gear with a `capacity` starts charged, and runs on batteries. Magazines are made from the weapons.

# Medicine
- { name: Bandage, icon: bandage, use: bandage, weight: 0.1, volume: 0.1, description: Closes a wound that can be reached from outside. }
- { name: Tourniquet, icon: bandage, use: tourniquet, weight: 0.1, volume: 0.1, description: Stops a limb's bleeding easily. The limb is useless until the wound is dressed. }
- { name: Biogel, icon: drop, use: biogel, weight: 0.2, volume: 0.2, description: Seals any wound. Nothing else stops internal bleeding in the field. }
- { name: Splint, icon: bandage, use: splint, weight: 0.3, volume: 0.5, description: Gives a broken limb some of its use back. }
- { name: Surgical pack, icon: medic, use: surgery, weight: 1.5, volume: 2.5, description: Sterile tools for one operation outside a medbay. It needs Trauma Surgery. }
- { name: Blood pack, icon: blood-bag, use: transfusion, weight: 0.6, volume: 0.6, description: Restores blood. Stop the bleeding first. }
- { name: Pain stim, icon: syringe, use: painStim, weight: 0.05, volume: 0.05, description: Takes a step off pain. A crash follows. }
- { name: Calming stim, icon: syringe, use: calmStim, weight: 0.05, volume: 0.05, description: Masks stress while it lasts. A crash follows. }
- { name: Combat stim, icon: syringe, use: combatStim, weight: 0.05, volume: 0.05, description: Adds speed and takes a step off pain. A crash follows. }
- { name: Antitoxin, icon: syringe, use: antitoxin, weight: 0.05, volume: 0.05, description: Clears the effects of exposure. }
- { name: Medical scanner, icon: pulse, use: tool, skill: medicine, weight: 0.7, volume: 0.6, description: Helps with every Medicine check. }

# Spares
- { name: Battery, icon: battery, use: battery, weight: 0.2, volume: 0.1, description: Recharges any powered item. }
- { name: Spare plate, icon: plate, use: plate, weight: 2, volume: 1.5, description: Replaces one worn plate. }
- { name: Suit patch, icon: weave, use: patch, weight: 0.1, volume: 0.1, description: Makes a holed suit airtight again. }
- { name: Field ration, icon: crate, weight: 0.6, volume: 0.8, description: One day's food. }

# Sights and sensors
- { name: Night vision goggles, icon: goggles, use: nightVision, capacity: 120, weight: 0.6, volume: 0.8, description: Dim light and darkness no longer spoil a shot. Each shot through them uses a charge. }
- { name: Thermal sight, icon: goggles, use: thermal, capacity: 40, range: 120, weight: 0.8, volume: 0.8, description: Sees through darkness and smoke. Each shot through it uses a charge. }
- { name: Binoculars, icon: eye, use: optics, range: 600, weight: 0.7, volume: 1, description: For scouting from a distance. }
- { name: Motion sensor, icon: radar, use: motionSensor, capacity: 20, range: 30, weight: 0.9, volume: 1, description: Finds what moves behind a wall. }
- { name: EM scanner, icon: dish, use: emSensor, capacity: 20, range: 80, weight: 1.1, volume: 1.2, description: Finds machines and radios. }
- { name: Radio, icon: antenna, use: radio, range: 2000, weight: 0.3, volume: 0.2, description: Carries a callout to the whole team. }
- { name: Jammer, icon: pylon, use: jammer, capacity: 10, range: 40, weight: 2, volume: 2, description: Drowns radios and sensors nearby. }
- { name: Flare, icon: flame, use: flare, range: 15, weight: 0.2, volume: 0.2, description: Lights the ground around it. }
- { name: Noise decoy, icon: horn, use: decoy, range: 25, weight: 0.2, volume: 0.2, description: Draws attention to where it lands. }
- { name: Filter mask, icon: mask, use: mask, weight: 0.5, volume: 1, description: Protects against toxic air. }

# Drones
- { name: Recon drone, icon: drone, use: drone, capacity: 8, range: 150, weight: 0.9, volume: 2, description: A folding camera drone. Each flight uses a charge. }
- { name: Micro drone, icon: drone, use: drone, capacity: 3, range: 40, weight: 0.1, volume: 0.2, description: Small enough for an air duct. }
- { name: Utility drone, icon: drone, use: tool, skill: navigation, weight: 3, volume: 6, description: Maps the ground ahead. Helps with every Navigation check. }

# Tools
- { name: Tool roll, icon: wrench, use: tool, skill: engineering, weight: 2.5, volume: 3, description: Helps with every Engineering check. }
- { name: Intrusion deck, icon: book, use: tool, skill: software, weight: 1, volume: 1, description: Helps with every Software check. }
- { name: Lock kit, icon: shears, use: tool, skill: security, weight: 0.4, volume: 0.3, description: Helps with every Security check. }
- { name: Signal analyser, icon: antenna, use: tool, skill: electronics, weight: 0.8, volume: 0.8, description: Helps with every Electronics check. }
- { name: Demolition kit, icon: dynamite, use: tool, skill: demolitions, weight: 1.5, volume: 2, description: Helps with every Demolitions check. }
- { name: Camouflage cloak, icon: cloak, use: tool, skill: stealth, weight: 1.2, volume: 3, description: Helps with every Stealth check. }

# Augmentations
- { name: Prosthetic limb, icon: limb, use: prosthetic, weight: 3.5, volume: 8, description: Replaces a lost arm or leg. It needs a medbay or Field Prosthetics. }
- { name: Optic implant, icon: third-eye, use: eyeImplant, weight: 0.05, volume: 0.1, description: Replaces a lost eye. It needs a medbay. }
- { name: Muscle graft, icon: limb, use: implant, attribute: strength, weight: 2, volume: 3, description: Adds 1 to Strength. It needs a medbay. }
- { name: Reflex weave, icon: web, use: implant, attribute: agility, weight: 0.3, volume: 0.5, description: Adds 1 to Agility. It needs a medbay. }
- { name: Auxiliary heart, icon: pulse, use: implant, attribute: endurance, weight: 0.5, volume: 0.5, description: Adds 1 to Endurance. It needs a medbay. }
