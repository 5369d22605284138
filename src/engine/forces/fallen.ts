import * as z from "zod";
import type { Dice } from "../dice/dice.ts";
import { D10 } from "../dice/pool.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { Rules } from "../rules/rules.ts";
import { profileOf } from "../units/figure.ts";
import { gearValue } from "../units/profile.ts";
import { freshMembers, hpLeft, standingIn, type Group, type Unit } from "../units/unit.ts";
import type { Force } from "./force.ts";
import { unusedId } from "./holdings.ts";
import { removeMembers } from "./transfer.ts";

const DAYS_IN_WEEK = 7;
/** Past this many fallen in one group, those with the same fate share a row. */
const MOST_SINGLE_ROWS = 12;
export const MOST_DAYS_OUT = 3650;

/** What becomes of eliminated figures of one group. */
export const fallenSchema = z.object({
  unit: z.string(),
  group: z.string(),
  count: z.int().min(1).max(LIMITS.figuresInUnit),
  dead: z.boolean(),
  days: z.int().min(0).max(MOST_DAYS_OUT),
  /** The casualty roll, when the row is one figure. */
  roll: z.object({ face: z.int(), bonus: z.int() }).optional(),
});
export type Fallen = z.infer<typeof fallenSchema>;

export const fallenIn = (group: Group) => group.members.filter((member) => hpLeft(group, member) === 0);

/** A medic for the living, and a technician for machines. */
export function hasTender(units: readonly Unit[], scale: Unit["scale"]): boolean {
  const effect = scale === "infantry" ? "medic" : "repair";
  return units.some((unit) => unit.groups.some((group) => standingIn(group) > 0 && gearValue(group, effect) > 0));
}

export function rollFallen(uuid: string, unit: Unit, isTended: boolean, dice: Dice, { recovery }: Rules): Fallen[] {
  return unit.groups.flatMap((group) => {
    const bonus =
      group.scores.grit + (isTended ? recovery.medicBonus : 0) + (group.role === "leader" ? recovery.leaderBonus : 0);
    const rows = fallenIn(group).map((): Fallen => {
      const face = dice.roll(D10);
      const dead = face + bonus <= recovery.deadUpTo;
      // The dead get a stay as well, for when the referee spares them.
      const days = dice.roll(D10) * (face + bonus <= recovery.gravelyUpTo ? DAYS_IN_WEEK : 1);
      return { unit: uuid, group: group.id, count: 1, dead, days, roll: { face, bonus } };
    });
    if (rows.length <= MOST_SINGLE_ROWS) return rows;
    const byFate = Map.groupBy(rows, ({ dead, days }) => (dead ? Infinity : days));
    return [...byFate]
      .toSorted(([a], [b]) => a - b)
      .map(([, alike]) => ({ ...alike[0]!, count: alike.length, roll: undefined }));
  });
}

/**
 * Strikes the fallen off the roster, and lists the injured in the infirmary. With no Force there is no infirmary,
 * so the injured stay and are fit at once. A lone figure is its own roster, and stays on it.
 */
export function settleFallen(fallen: Fallen, unit: Unit, force: Force | undefined, day: number): Group {
  const group = unit.groups.find(({ id }) => id === fallen.group);
  const members = group ? fallenIn(group).slice(0, fallen.count) : [];
  if (!group || members.length < fallen.count) throw new Refusal("AftermathStale");
  const isLone = group.id === "self";
  if (!fallen.dead && (!force || fallen.days === 0)) {
    for (const member of members) Object.assign(member, ...freshMembers(1));
    return group;
  }
  if (!isLone) removeMembers(unit, group, members);
  if (fallen.dead || !force) return group;
  force.infirmary.push({
    id: unusedId(force.infirmary, `${fallen.unit} ${group.id} ${day}`),
    name: group.name,
    count: fallen.count,
    returnDay: Math.floor(day) + fallen.days,
    unit: isLone ? "" : fallen.unit,
    figure: isLone ? fallen.unit : group.figure,
    scale: unit.scale,
    profile: profileOf(group),
  });
  return group;
}
