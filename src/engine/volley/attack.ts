import type { Dice } from "../dice/dice.ts";
import { rollTests, type Throw } from "../dice/pool.ts";
import type { VolleyPlan } from "./plan.ts";

export interface Attack {
  hits: number;
  lethalityDice: number;
  /** By tier, after Assault has multiplied it. */
  damage: number[];
}

/** The attacker's half of a volley. The log gains a throw for each salvo, then one for each pool. */
export function rollAttack({ salvos, pools, tiers, multiplier }: VolleyPlan, dice: Dice, log?: Throw[]): Attack {
  const coverage = pools.map(() => 0);
  const attack = { hits: 0, lethalityDice: 0, damage: tiers.map(() => 0) };
  for (const salvo of salvos) {
    const hits = rollTests(dice, salvo.count, salvo.need, "accuracy", log);
    attack.hits += hits;
    coverage[salvo.pool]! += hits * salvo.coverage;
  }
  for (let index = 0; index < pools.length; index++) {
    const { need, tier } = pools[index]!;
    attack.lethalityDice += coverage[index]!;
    attack.damage[tier]! += multiplier * rollTests(dice, coverage[index]!, need, "lethality", log);
  }
  return attack;
}

export function totalDamage(damage: readonly number[]): number {
  return damage.reduce((total, part) => total + part, 0);
}
