import * as z from "zod";
import { LIMITS } from "../limits.ts";
import { amount, flag, format, repairs, text, whole } from "./fields.ts";

export const keywordsSchema = z.object({
  /** The attacker allocates its Damage. */
  precise: flag(),
  /** Taken from the target's Protection. */
  piercing: whole(0, 0, LIMITS.score),
  /** Cannot fire in a turn in which its bearer moved. */
  heavy: flag(),
  /** Ignores cover. */
  blast: flag(),
  /** Only for Assault. */
  assault: flag(),
  /** Adds part of its bearer's Strength to Lethality. */
  mighty: flag(),
  /** Ignores frontal shields, and sets the target burning. */
  incendiary: flag(),
  /** Needs no line of sight, and has a least range. */
  artillery: flag(),
  /** Ships ignore every other weapon. */
  antiShip: flag(),
  /** Ignores cover and shields, harms only the living, and needs a psion with a psi-crystal. */
  psionic: flag(),
});

const goods = { cost: amount(), atlantean: flag() };

/** Uses between resupplies; 0 means no limit. */
const charges = whole(0, 0, 99);

const weaponStats = {
  accuracy: whole(0, -LIMITS.score, LIMITS.score),
  coverage: whole(1, 0, LIMITS.coverage),
  lethality: whole(0, -LIMITS.score, LIMITS.score),
  range: whole(12, 0, 10_000),
  keywords: keywordsSchema.prefault({}),
  charges,
  ...goods,
};

const armorStats = {
  protection: whole(0, 0, LIMITS.score),
  speed: whole(0, -LIMITS.score, LIMITS.score),
  ...goods,
};

/** What a piece of gear does; its `value` says how much. docs/rules.md gives each rule. */
export const GEAR_EFFECTS = [
  "none",
  "accuracy",
  "protection",
  "speed",
  "wound",
  "shield",
  "morale",
  "initiative",
  "medic",
  "repair",
  "scanner",
  "smoke",
  "banner",
  "psiCrystal",
  "breather",
  "stealth",
] as const;

const gearStats = { effect: z.enum(GEAR_EFFECTS).default("none"), value: whole(1, 0, LIMITS.score), charges, ...goods };

// What a figure carries is data on the figure, so that a unit of any size is one document and one write.
const spent = whole(0, 0, 99);
export const weaponSchema = z.object({ name: text(), ...weaponStats, spent });
export const armorSchema = z.object({ name: text(), ...armorStats });
export const gearSchema = z.object({ name: text(), ...gearStats, spent });

const item = { format: format(), faction: text(), description: text(), repairs: repairs() };
export const ITEM_SCHEMAS = {
  weapon: z.object({ ...weaponStats, ...item }),
  armor: z.object({ ...armorStats, ...item }),
  gear: z.object({ ...gearStats, ...item }),
};

export type Keywords = z.infer<typeof keywordsSchema>;
export type Weapon = z.infer<typeof weaponSchema>;
export type Armor = z.infer<typeof armorSchema>;
export type Gear = z.infer<typeof gearSchema>;
export type GearEffect = Gear["effect"];
export type ItemType = keyof typeof ITEM_SCHEMAS;
export type ItemData<Type extends ItemType> = z.infer<(typeof ITEM_SCHEMAS)[Type]>;

export function hasCharge(thing: Weapon | Gear): boolean {
  return thing.charges === 0 || thing.spent < thing.charges;
}

export function spendCharge(thing: Weapon | Gear): void {
  if (thing.charges > 0) thing.spent++;
}
