import { infamyLevel } from "../forces/infamy.ts";
import type { Rules } from "../rules/rules.ts";
import type { LeaderClass } from "../units/profile.ts";
import type { Group } from "../units/unit.ts";
import { areFriends, isDeployed, rangeBetween, type Field, type Troop } from "./field.ts";
import { gearBonus, stands } from "./qualities.ts";

/** What each class's abilities come to at one level of Infamy. Reaches are in inches. */
const ABILITIES = {
  hierophant: (level: number, _steps: number, { hierophant }: Rules) => ({
    banner: Math.floor(level / hierophant.levelsPerProtection),
    rally: level,
  }),
  warthane: (_level: number, steps: number, { warthane }: Rules) => ({
    markAccuracy: warthane.accuracy + Math.floor(steps / 2),
    markLethality: Math.ceil(steps / 2),
  }),
  armacogitar: (level: number, steps: number, rules: Rules) => ({
    channelled: rules.armacogitar.channelled + level,
    channelLethality: steps,
    seeing: reachAt(level, rules) * rules.armacogitar.seeingReach,
    strikes: 1 + steps,
    strikeHp: rules.armacogitar.strikeHp + level,
  }),
};

type Abilities<Class extends LeaderClass> = { reach: number } & ReturnType<(typeof ABILITIES)[Class]>;

/** A standing Troop Leader. */
export type Leader<Class extends LeaderClass> = { group: Group; level: number } & Abilities<Class>;

function reachAt(level: number, { leadership }: Rules): number {
  return leadership.reach + leadership.reachPerLevel * level;
}

export function abilitiesAt<Class extends LeaderClass>(
  leaderClass: Class,
  level: number,
  rules: Rules,
): Abilities<Class> {
  const steps = Math.floor(level / rules.leadership.levelsPerStep);
  const own = ABILITIES[leaderClass](level, steps, rules) as ReturnType<(typeof ABILITIES)[Class]>;
  return Object.assign({ reach: reachAt(level, rules) }, own);
}

export function leaderIn<Class extends LeaderClass>(
  { unit }: Troop,
  leaderClass: Class,
  rules: Rules,
): Leader<Class> | undefined {
  let best: Group | undefined;
  for (const group of unit.groups)
    if (group.leaderClass === leaderClass && group.infamy >= (best?.infamy ?? 0) && stands(group)) best = group;
  if (!best) return undefined;
  const level = infamyLevel(best.infamy, rules);
  return { group: best, level, ...abilitiesAt(leaderClass, level, rules) };
}

/** The most infamous leader of this class who has the troop within his reach, and whose unit passes the test. */
export function leaderOver<Class extends LeaderClass>(
  field: Field,
  troop: Troop,
  leaderClass: Class,
  isActive: (source: Troop) => boolean = () => true,
): Leader<Class> | undefined {
  let best: Leader<Class> | undefined;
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
    best = Math.max(best, value + (keeper?.banner ?? 0));
  }
  return best;
}
