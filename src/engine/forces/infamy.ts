import type { Rules } from "../rules/rules.ts";
import type { Group, Unit } from "../units/unit.ts";

/** The points at which a leader reaches this level. */
export function infamyForLevel(level: number, { infamy }: Rules): number {
  return infamy.levelStep * level * (level - 1);
}

export function infamyLevel(points: number, rules: Rules): number {
  let level = 1;
  while (level < rules.infamy.highestLevel && points >= infamyForLevel(level + 1, rules)) level++;
  return level;
}

export function leadersIn(unit: Unit): Group[] {
  return unit.groups.filter((group) => group.leaderClass !== "none");
}

/** The level of the most infamous leader, or 0 when there is none. */
export function highestInfamy(units: readonly Unit[], rules: Rules): number {
  return Math.max(0, ...units.flatMap(leadersIn).map((leader) => infamyLevel(leader.infamy, rules)));
}
