import { binomial, chanceOf } from "../dice/distribution.ts";
import { chanceOfFace, faceNeeded } from "../dice/pool.ts";
import type { Rules } from "../rules/rules.ts";
import type { Grade } from "./state.ts";

export function gradeOf(successes: number, { operation }: Rules): Grade {
  if (successes >= operation.success) return successes >= operation.triumph ? "triumph" : "success";
  return successes > 0 ? "failure" : "disaster";
}

/** Exact. `bonus` has the SecLevel taken from it already. */
export function operationOdds(bonus: number, rules: Rules): Record<Grade, number> {
  const { dice } = rules.operation;
  const spread = binomial(dice, chanceOfFace(faceNeeded(bonus, rules)));
  const odds = { disaster: 0, failure: 0, success: 0, triumph: 0 };
  for (let successes = 0; successes <= dice; successes++)
    odds[gradeOf(successes, rules)] += chanceOf(spread, successes);
  return odds;
}
