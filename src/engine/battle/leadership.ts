import { infamyLevel } from "../forces/infamy.ts";
import type { Rules } from "../rules/rules.ts";
import type { LeaderClass } from "../units/profile.ts";
import type { Group } from "../units/unit.ts";
import { areFriends, isDeployed, rangeBetween, type Field, type Troop } from "./field.ts";
import { gearBonus, stands } from "./qualities.ts";

/** A standing Troop Leader, and how far Infamy has taken his abilities. */
export interface Leader {
  group: Group;
  level: number;
  /** 0 at first, and one more every few levels. */
  steps: number;
  /** In inches. */
  reach: number;
}

export function leaderIn({ unit }: Troop, leaderClass: LeaderClass, rules: Rules): Leader | undefined {
  let best: Group | undefined;
  for (const group of unit.groups)
    if (group.leaderClass === leaderClass && group.infamy >= (best?.infamy ?? 0) && stands(group)) best = group;
  if (!best) return undefined;
  const level = infamyLevel(best.infamy, rules);
  const { reach, reachPerLevel, levelsPerStep } = rules.leadership;
  return { group: best, level, steps: Math.floor(level / levelsPerStep), reach: reach + reachPerLevel * level };
}

/** The most infamous leader of this class who has the troop within his reach, and whose unit passes the test. */
export function leaderOver(
  field: Field,
  troop: Troop,
  leaderClass: LeaderClass,
  isActive: (source: Troop) => boolean = () => true,
): Leader | undefined {
  let best: Leader | undefined;
  for (const source of field.troops) {
    if (!areFriends(source, troop) || !(source === troop || isDeployed(source)) || !isActive(source)) continue;
    const leader = leaderIn(source, leaderClass, field.rules);
    if (leader && leader.level > (best?.level ?? 0) && rangeBetween(source, troop) <= leader.reach) best = leader;
  }
  return best;
}

/** Protection from the best banner nearby. In a Hierophant's unit, a banner reaches further and grows stronger. */
export function bannerOver({ troops, rules }: Field, troop: Troop): number {
  let best = 0;
  for (const bearer of troops) {
    const value = areFriends(bearer, troop) && isDeployed(bearer) ? gearBonus(bearer.unit, "banner") : 0;
    if (value === 0) continue;
    const keeper = leaderIn(bearer, "hierophant", rules);
    if (rangeBetween(bearer, troop) > (keeper?.reach ?? rules.kit.bannerReach)) continue;
    best = Math.max(best, value + Math.floor((keeper?.level ?? 0) / rules.hierophant.levelsPerProtection));
  }
  return best;
}
