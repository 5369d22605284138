const PHYSICAL = ["strength", "agility", "endurance"] as const;
export const MENTAL = ["perception", "intelligence", "willpower"] as const;
export const ATTRIBUTES = [...PHYSICAL, ...MENTAL] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** The top of a skill, and of an attribute without augmentation. */
export const TOP_LEVEL = 5;

const keysOf = <Key extends string>(table: Record<Key, unknown>) => Object.keys(table) as [Key, ...Key[]];

/** Each skill group, and the attribute that it leans on. */
export const SKILL_ATTRIBUTE = {
  firearms: "agility",
  heavyWeapons: "strength",
  melee: "strength",
  throwing: "agility",
  tactics: "intelligence",
  engineering: "intelligence",
  software: "intelligence",
  electronics: "intelligence",
  demolitions: "intelligence",
  security: "agility",
  medicine: "intelligence",
  pharmacology: "intelligence",
  cybernetics: "intelligence",
  spacecraft: "perception",
  atmosphericFlight: "agility",
  groundVehicles: "agility",
  drones: "perception",
  persuasion: "willpower",
  deception: "intelligence",
  intimidation: "willpower",
  streetwise: "perception",
  awareness: "perception",
  stealth: "agility",
  navigation: "perception",
  environment: "endurance",
} as const satisfies Record<string, Attribute>;
export type Skill = keyof typeof SKILL_ATTRIBUTE;
export const SKILLS = keysOf(SKILL_ATTRIBUTE);

export const SPECIALIZATION_SKILL = {
  precisionShooting: "firearms",
  rapidFire: "firearms",
  closeQuarters: "firearms",
  mountedWeapons: "firearms",
  antiArmor: "heavyWeapons",
  suppressionTactics: "heavyWeapons",
  indirectFire: "heavyWeapons",
  bladeFighting: "melee",
  grappling: "melee",
  improvisedWeapons: "melee",
  breaching: "tactics",
  ambush: "tactics",
  fireTeamLeader: "tactics",
  zeroGCombat: "tactics",
  traumaSurgery: "medicine",
  combatStims: "medicine",
  fieldProsthetics: "medicine",
  intrusion: "software",
  aiManipulation: "software",
  cryptography: "software",
  combatManeuvers: "spacecraft",
  stealthOperations: "spacecraft",
  emergencyProcedures: "spacecraft",
  assassination: "stealth",
  infiltration: "stealth",
  counterSurveillance: "stealth",
} as const satisfies Record<string, Skill>;
export type Specialization = keyof typeof SPECIALIZATION_SKILL;
export const SPECIALIZATIONS = keysOf(SPECIALIZATION_SKILL);

export const TRAITS = [
  "thermalMasking",
  "breachExpert",
  "zeroGNative",
  "ironConstitution",
  "killerInstinct",
  "ironWill",
  "quickHands",
] as const;

export const EXPERIENCES = ["recruit", "trained", "veteran", "elite"] as const;
export type Experience = (typeof EXPERIENCES)[number];

export function isAmong<Name extends string>(names: readonly Name[], name: string): name is Name {
  return (names as readonly string[]).includes(name);
}
