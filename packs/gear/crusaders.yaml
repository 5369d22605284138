- name: Medkit
  icon: medic
  description: >-
    Sealant, stimulants and a bone stapler: enough to put a soldier back in the line.
  effect: medic
  value: 5
  cost: 8

- name: Rebreather
  icon: mask
  description: Makes foul air, thin air or no air survivable. It always tastes stale.
  effect: breather
  value: 1
  cost: 1

- name: Psi-crystal
  icon: crystal
  description: Wakes the gift in the rare Terran who has it. In any other hand it is a cold stone.
  effect: psiCrystal
  value: 1
  cost: 10

- name: Shielding banner
  icon: banner
  description: The Prophet's gift to a Hierophant. Shots slow and stray in the air around it.
  effect: banner
  value: 1
  atlantean: true
  cost: 60

- name: Tool rig
  icon: wrench
  description: A cutter, a welder and patch plate, for keeping a vehicle in the fight.
  effect: repair
  value: 5
  cost: 8

- name: Target optics
  icon: reticle
  description: A helmet sight that shares its marks with the rest of the squad.
  effect: accuracy
  value: 1
  cost: 4

- name: Trauma harness
  icon: pulse
  description: >-
    Clamps and doses a wound before its wearer has felt it. It helps only those who can take more than one hit.
  effect: wound
  value: 2
  cost: 4

- name: Jump pack
  icon: jet
  description: Short, loud hops that close the distance to an Assault.
  effect: speed
  value: 3
  cost: 4

- name: Boarding shield
  icon: shield
  description: A slab with a firing notch. It is no help against flame, flankers or a knife.
  effect: shield
  value: 1
  cost: 4

- name: Smoke canisters
  icon: smoke
  description: Hot, glittering smoke that hides a squad on open ground for a few breaths.
  effect: smoke
  value: 1
  charges: 2
  cost: 4

- name: Field scanner
  icon: radar
  description: Reads heat, mass and metal, and tells you what you are about to fight.
  effect: scanner
  value: 3
  cost: 8

- name: Command comm
  icon: antenna
  description: A hardened net that gets orders out before the enemy has finished giving theirs.
  effect: initiative
  value: 2
  cost: 10

- name: Book of litanies
  icon: book
  description: Real paper, bound in leather, and read aloud when the line wavers.
  effect: morale
  value: 2
  cost: 6

- name: Camouflage cloak
  icon: cloak
  description: Takes on the colour and warmth of the ground beneath it.
  effect: stealth
  value: 1
  cost: 3

- name: Oracle lens
  icon: eye
  description: Shows where the target will be half a second from now.
  effect: accuracy
  value: 3
  atlantean: true
  cost: 20

- name: Aegis torc
  icon: torc
  description: A neck ring that hardens the air a finger's width from the skin.
  effect: protection
  value: 2
  atlantean: true
  cost: 25
