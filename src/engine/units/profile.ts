import * as z from "zod";
import { LIMITS } from "../limits.ts";
import { DEFAULT_RULES } from "../rules/rules.ts";
import { armorSchema, gearSchema, weaponSchema, type GearEffect } from "./equipment.ts";
import { amount, list, whole } from "./fields.ts";

/** The scores that a figure can test. */
export const TESTED_SCORES = ["strength", "agility", "toughness", "presence", "intellect", "grit", "accuracy"] as const;
export const SCORES = [...TESTED_SCORES, "hp", "speed", "protection"] as const;
export const ROLES = ["troop", "specialist", "officer", "leader"] as const;
export const LEADER_CLASSES = ["hierophant", "warthane", "armacogitar"] as const;

/** Inborn or drilled abilities. docs/rules.md gives each rule. */
export const TRAITS = ["psion", "charge", "alpha", "fearless", "zealous", "skirmisher", "flying", "swift"] as const;

const { terran } = DEFAULT_RULES;
const score = (initial: number) => whole(initial, -LIMITS.score, LIMITS.score);

export const scoresSchema = z.object({
  strength: score(terran.strength),
  agility: score(terran.agility),
  toughness: score(terran.toughness),
  presence: score(terran.presence),
  intellect: score(terran.intellect),
  grit: score(terran.grit),
  accuracy: score(terran.accuracy),
  hp: whole(terran.hp, 1, LIMITS.hp),
  speed: whole(terran.speed, 0, 1000),
  /** Hide or hull. Armour replaces it when the armour is better. */
  protection: whole(terran.protection, 0, LIMITS.score),
});

/** Everything that figures of one kind share. */
export const profileSchema = z.object({
  role: z.enum(ROLES).default("troop"),
  leaderClass: z.enum(["none", ...LEADER_CLASSES]).default("none"),
  /** Points, from which a leader's level follows. */
  infamy: amount(),
  scores: scoresSchema.prefault({}),
  traits: list(z.enum(TRAITS)),
  weapons: list(weaponSchema),
  armor: armorSchema.prefault({}),
  gear: list(gearSchema),
  /** Passengers that each such vehicle or ship carries. */
  capacity: whole(0, 0, 100_000),
  /** In ISC, without its equipment. */
  cost: amount(),
});

export type Score = (typeof SCORES)[number];
export type Scores = z.infer<typeof scoresSchema>;
export type Trait = (typeof TRAITS)[number];
export type LeaderClass = (typeof LEADER_CLASSES)[number];
export type Profile = z.infer<typeof profileSchema>;

/** Gear of one effect does not stack: the best piece counts. */
export function gearValue(profile: Profile, effect: GearEffect): number {
  let best = 0;
  for (const gear of profile.gear) if (gear.effect === effect && gear.value > best) best = gear.value;
  return best;
}

export function protectionOf(profile: Profile): number {
  return Math.max(profile.scores.protection, profile.armor.protection) + gearValue(profile, "protection");
}

export function accuracyOf(profile: Profile): number {
  return profile.scores.accuracy + gearValue(profile, "accuracy");
}

export function speedOf(profile: Profile): number {
  return Math.max(0, profile.scores.speed + profile.armor.speed + gearValue(profile, "speed"));
}
