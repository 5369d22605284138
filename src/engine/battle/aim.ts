import { chanceOfFace, faceNeeded } from "../dice/pool.ts";
import type { Rules } from "../rules/rules.ts";
import { standingIn, type Group, type Unit } from "../units/unit.ts";
import { shooterOf, weaponBar, type Mode, type Shooter } from "../volley/armament.ts";
import { planVolley, type Situation } from "../volley/plan.ts";
import type { Aim } from "./attack.ts";
import { applyEdges, engagementOf, type Engagement } from "./engagement.ts";
import type { Field, Troop } from "./field.ts";

/** A weapon with charges is used only when it is this much better. */
const THRIFT = 1.15;

export interface WeighedAim extends Aim {
  /** Roughly the HP that the target would lose. */
  loss: number;
}

/** An estimate, for choosing between attacks: it spreads the mean Damage evenly over the defenders. */
function likelyLoss(shooters: readonly Shooter[], defender: Unit, situation: Situation, rules: Rules): number {
  const { salvos, pools, tiers, multiplier } = planVolley(shooters, defender, situation, rules);
  let loss = 0;
  for (const { count, need, coverage, pool } of salvos) {
    const { need: lethalityNeed, tier } = pools[pool]!;
    let failures = 0;
    let protection = 0;
    for (let index = 0; index < defender.groups.length; index++) {
      const group = defender.groups[index]!;
      const standing = defender.groups.length === 1 ? 1 : standingIn(group);
      failures += standing * (1 - chanceOfFace(faceNeeded(group.scores.toughness, rules)));
      protection += standing * tiers[tier]!.protection[index]!;
    }
    if (protection > 0)
      loss += (count * chanceOfFace(need) * coverage * chanceOfFace(lethalityNeed) * failures) / protection;
  }
  return loss * multiplier;
}

/** The group with the weapon that would hurt this defender most. */
function armAgainst(group: Group, defender: Unit, engagement: Engagement, rules: Rules): Shooter | undefined {
  const worth = (shooter: Shooter): number =>
    likelyLoss([shooter], defender, engagement, rules) / (shooter.weapon.charges > 0 ? THRIFT : 1);
  let best: Shooter | undefined;
  for (const weapon of group.weapons) {
    if (weaponBar(group, weapon, engagement, rules)) continue;
    const shooter = shooterOf(group, weapon);
    if (shooter.count === 0) return undefined;
    if (!best || worth(shooter) > worth(best)) best = shooter;
  }
  return best;
}

/** The best attack on this target from where the unit stands, if it has one. */
export function aimAt(field: Field, attacker: Troop, target: Troop, mode: Mode): WeighedAim | undefined {
  const engagement = engagementOf(field, attacker, target, mode);
  const shooters: Shooter[] = [];
  for (const group of attacker.unit.groups) {
    const shooter = armAgainst(group, target.unit, engagement, field.rules);
    if (shooter) shooters.push(shooter);
  }
  if (shooters.length === 0) return undefined;
  applyEdges(field, attacker, target, engagement, shooters);
  return { target, engagement, shooters, loss: likelyLoss(shooters, target.unit, engagement, field.rules) };
}
