import { chanceOfFace, faceNeeded } from "../dice/pool.ts";
import type { Rules } from "../rules/rules.ts";
import { hasCharge, type Weapon } from "../units/equipment.ts";
import { accuracyOf, gearValue, type Profile } from "../units/profile.ts";
import { standingIn, type Group, type Unit } from "../units/unit.ts";

export const MODES = ["standard", "assault"] as const;
export type Mode = (typeof MODES)[number];

/** What limits the weapons that a unit can bring to bear. */
export interface Reach {
  mode: Mode;
  targetScale: Unit["scale"];
  /** In inches. Left out, every weapon is in range. */
  range?: number | undefined;
  moved?: boolean;
  /** No line of sight. */
  blind?: boolean;
}

/** One kind of figure using one weapon. */
export interface Shooter {
  group: Group;
  weapon: Weapon;
  count: number;
  /** From the situation, on top of the figure's and the weapon's own. */
  accuracyBonus: number;
  lethalityBonus: number;
  /** Past the target's frontal shields. */
  flanking: boolean;
}

export type WeaponBar =
  | "spent"
  | "assaultOnly"
  | "notInAssault"
  | "range"
  | "tooClose"
  | "moved"
  | "blind"
  | "ship"
  | "mindless"
  | "noPsion";

/** Why the weapon cannot be used, if it cannot. */
export function weaponBar(bearer: Profile, weapon: Weapon, reach: Reach, rules: Rules): WeaponBar | undefined {
  const { keywords } = weapon;
  if (!hasCharge(weapon)) return "spent";
  if (reach.targetScale === "ship" && !keywords.antiShip) return "ship";
  if (keywords.psionic && !canUsePsionics(bearer)) return "noPsion";
  if (keywords.psionic && reach.targetScale !== "infantry") return "mindless";
  if (reach.mode === "standard" && keywords.assault) return "assaultOnly";
  if (reach.mode === "assault" && keywords.artillery) return "notInAssault";
  if (keywords.heavy && reach.moved) return "moved";
  if (reach.blind && !keywords.artillery && !keywords.psionic) return "blind";
  if (reach.range === undefined) return undefined;
  if (reach.range > (reach.mode === "assault" ? rules.attack.assaultRange : weapon.range)) return "range";
  return keywords.artillery && reach.range < rules.attack.artilleryLeastRange ? "tooClose" : undefined;
}

export function canUsePsionics(bearer: Profile): boolean {
  return bearer.traits.includes("psion") && gearValue(bearer, "psiCrystal") > 0;
}

export function accuracyWith(bearer: Profile, weapon: Weapon): number {
  return accuracyOf(bearer) + weapon.accuracy;
}

export function lethalityWith(bearer: Profile, weapon: Weapon, rules: Rules): number {
  return (
    weapon.lethality + (weapon.keywords.mighty ? Math.floor(bearer.scores.strength * rules.attack.mightyShare) : 0)
  );
}

/** The mean Damage of one figure's attack, before Assault doubles it. */
export function meanDamageWith(bearer: Profile, weapon: Weapon, rules: Rules): number {
  const hit = chanceOfFace(faceNeeded(accuracyWith(bearer, weapon), rules));
  return hit * weapon.coverage * chanceOfFace(faceNeeded(lethalityWith(bearer, weapon, rules), rules));
}

/** The usable weapon with the most Damage. One with charges is chosen only when `spendCharges`, or when there is no other. */
export function bestWeapon(bearer: Profile, reach: Reach, rules: Rules, spendCharges = false): Weapon | undefined {
  let best: Weapon | undefined;
  for (const weapon of bearer.weapons) {
    if (weaponBar(bearer, weapon, reach, rules)) continue;
    const saves = !spendCharges && best !== undefined && weapon.charges > 0 !== best.charges > 0;
    if (
      !best ||
      (saves ? weapon.charges === 0 : meanDamageWith(bearer, weapon, rules) > meanDamageWith(bearer, best, rules))
    ) {
      best = weapon;
    }
  }
  return best;
}

export function shooterOf(group: Group, weapon: Weapon): Shooter {
  return { group, weapon, count: standingIn(group), accuracyBonus: 0, lethalityBonus: 0, flanking: false };
}

/** Every standing figure that can attack, with its best weapon. */
export function shootersOf(unit: Unit, reach: Reach, rules: Rules, spendCharges = false): Shooter[] {
  const shooters: Shooter[] = [];
  for (const group of unit.groups) {
    const weapon = bestWeapon(group, reach, rules, spendCharges);
    const shooter = weapon && shooterOf(group, weapon);
    if (shooter && shooter.count > 0) shooters.push(shooter);
  }
  return shooters;
}
