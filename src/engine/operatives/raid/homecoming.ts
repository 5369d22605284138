import { copyOf } from "../../changes/changes.ts";
import { MOST_DAYS_OUT, settleFallen } from "../../forces/fallen.ts";
import type { Force } from "../../forces/force.ts";
import { Refusal } from "../../refusal.ts";
import type { Rules } from "../../rules/rules.ts";
import { hpLeft, type Group, type Unit } from "../../units/unit.ts";
import { CRITICAL, DEEP, SHALLOW } from "../health/health.ts";
import { statusOf } from "../health/status.ts";
import { healingRate } from "../health/time.ts";
import type { Operative } from "../operative.ts";

/** `hurt` costs 1 HP, and `injured` is a stay in the infirmary. Whoever is `lost` was left to the enemy. */
export const RETURNS = ["fit", "hurt", "injured", "lost", "dead"] as const;
export type Return = (typeof RETURNS)[number];

/** His own side's surgeons stop the bleeding and operate. */
export function tend({ health }: Operative): void {
  if (health.death !== "none") return;
  for (const wound of health.wounds) {
    wound.bleeding = 0;
    wound.care = wound.depth === CRITICAL || wound.care === "operated" ? "operated" : "dressed";
  }
  health.surroundings = health.wounds.length > 0 ? "medbay" : "rest";
}

/** Until his worst wound has healed in a medbay. */
export function daysToHeal(operative: Operative, rules: Rules): number {
  const patient = copyOf(operative);
  tend(patient);
  const days = patient.health.wounds.map((wound) => (1 - wound.healed) / healingRate(patient, wound, "medbay", rules));
  return Math.min(MOST_DAYS_OUT, Math.ceil(Math.max(1, ...days)));
}

export interface Ordeal {
  /** How many wounds he had ever taken when the raid began. */
  woundsBefore: number;
  /** The enemy holds the field. */
  isBeaten: boolean;
  hasSurrendered: boolean;
}

export function returnOf(
  operative: Operative,
  { woundsBefore, isBeaten, hasSurrendered }: Ordeal,
  rules: Rules,
): Return {
  const { state } = statusOf(operative, rules);
  if (state === "dead") return "dead";
  if (isBeaten && (hasSurrendered || state !== "active")) return "lost";
  const fresh = operative.health.wounds.filter(({ id }) => Number(id.slice(1)) > woundsBefore);
  const depth = Math.max(-1, ...fresh.map((wound) => wound.depth));
  if (depth >= DEEP || state !== "active") return "injured";
  return depth === SHALLOW ? "hurt" : "fit";
}

/** What a return comes to for this figure: one with a single HP has none to spare. */
export function settledAs(fate: Return, hp: number): Return {
  return fate === "hurt" && hp <= 1 ? "injured" : fate;
}

export interface Homecoming {
  /** The unit's UUID. */
  unit: string;
  group: string;
  /** The wounds that the figure set out with, which tell it from the others of its group. */
  wounds: number;
  fate: Return;
  days: number;
}

export function comeHome(row: Homecoming, unit: Unit, force: Force | undefined, day: number): Group {
  const group = unit.groups.find(({ id }) => id === row.group);
  const standing = group?.members.filter((member) => hpLeft(group, member) > 0) ?? [];
  const member = standing.find(({ wounds }) => wounds === row.wounds) ?? standing[0];
  if (!group || !member) throw new Refusal("Raid.Stale");
  const fate = settledAs(row.fate, hpLeft(group, member));
  if (fate === "hurt") member.wounds++;
  if (fate === "fit" || fate === "hurt") return group;
  member.out = true;
  // With no infirmary to go to, an injured figure stays on its roster, out of action.
  if (fate === "injured" && !force) return group;
  return settleFallen({ ...row, count: 1, dead: fate !== "injured" }, unit, force, day);
}
