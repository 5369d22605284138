import * as z from "zod";
import { amount, flag, format, list, repairs, text, whole } from "../units/fields.ts";
import { BODIES, STANCES } from "./body/regions.ts";
import {
  ATTRIBUTES,
  EXPERIENCES,
  SKILLS,
  SPECIALIZATION_SKILL,
  SPECIALIZATIONS,
  TOP_LEVEL,
  TRAITS,
  type Specialization,
} from "./character/talents.ts";
import { choice, each, measure } from "./fields.ts";
import { healthSchema } from "./health/health.ts";
import { armorSchema, gearSchema, weaponSchema } from "./kit/items.ts";

export const operativeSchema = z.object({
  format: format(),
  repairs: repairs(),
  description: text(),
  /** Those of one side are allies. */
  side: text(),
  /** Players know its name, its armour and its wounds. */
  scouted: flag(),
  body: choice(BODIES),
  size: measure(1, 0.2, 5),
  stance: choice(STANCES),
  attributes: each(ATTRIBUTES, () => whole(2, 1, 8)),
  skills: each(SKILLS, () => whole(0, 0, TOP_LEVEL)),
  specializations: list(z.enum(SPECIALIZATIONS)),
  traits: list(z.enum(TRAITS)),
  experience: choice(EXPERIENCES),
  growth: z
    .object({
      points: amount(),
      /** Points earned towards the next experience level. */
      seasoning: amount(),
      mentalGains: amount(),
      training: choice(["none", ...SKILLS, ...SPECIALIZATIONS, ...ATTRIBUTES]),
      days: measure(0, 0, 1e9),
    })
    .prefault({}),
  weapons: list(weaponSchema),
  armor: list(armorSchema),
  gear: list(gearSchema),
  packDropped: flag(),
  health: healthSchema.prefault({}),
});
export type Operative = z.infer<typeof operativeSchema>;

/** The level of the skill behind a specialization, or 0 without it. Its effects grow with this. */
export function specialtyOf(operative: Operative, specialization: Specialization): number {
  return operative.specializations.includes(specialization)
    ? operative.skills[SPECIALIZATION_SKILL[specialization]]
    : 0;
}

/** A copy that a fight may change, many times cheaper than a deep one. It shares what no fight changes. */
export function copyForFight(operative: Operative): Operative {
  const { weapons, armor, gear, health } = operative;
  return {
    ...operative,
    weapons: weapons.map((weapon) => ({ ...weapon })),
    armor: armor.map((piece) => ({ ...piece, plates: piece.plates.map((plate) => ({ ...plate })) })),
    gear: gear.map((item) => ({ ...item })),
    health: {
      ...health,
      timers: { ...health.timers },
      wounds: health.wounds.map((wound) => ({ ...wound })),
      scars: health.scars.slice(),
    },
  };
}
