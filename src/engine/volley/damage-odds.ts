import {
  addCase,
  binomial,
  fromChances,
  repeat,
  sum,
  toChances,
  ZERO,
  type Distribution,
} from "../dice/distribution.ts";
import { chanceOfFace } from "../dice/pool.ts";
import { mostLethalityDice, type Salvo, type VolleyPlan } from "./plan.ts";

/** Lethality successes in each tier, before Assault multiplies them. Tiers share no dice, so they are independent. */
export function successesByTier({ salvos, pools, tiers }: VolleyPlan): Distribution[] {
  // A roster may list like figures one by one; merged, they cost a few squarings.
  const merged = new Map<string, Salvo>();
  for (const salvo of salvos) {
    const key = `${salvo.need} ${salvo.coverage} ${salvo.pool}`;
    merged.set(key, { ...salvo, count: salvo.count + (merged.get(key)?.count ?? 0) });
  }
  const successes = tiers.map(() => ZERO);
  for (const { count, need, coverage, pool } of merged.values()) {
    const { tier, need: lethalityNeed } = pools[pool]!;
    const hit = chanceOfFace(need);
    const oneFigure = addCase(fromChances([1 - hit]), hit, binomial(coverage, chanceOfFace(lethalityNeed)));
    successes[tier] = sum(successes[tier]!, repeat(oneFigure, count));
  }
  return successes;
}

/** The chance of exactly 0, 1, 2… Damage. It tells nothing about the defender. */
export function damageOdds(plan: VolleyPlan, successes = successesByTier(plan)): number[] {
  return toChances(successes.reduce(sum, ZERO), mostLethalityDice(plan.salvos), plan.multiplier);
}
