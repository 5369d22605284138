import type { Dice } from "../dice/dice.ts";
import type { Throw } from "../dice/pool.ts";
import type { Rules } from "../rules/rules.ts";
import type { Unit } from "../units/unit.ts";
import { allocateDamage, suggestOrders, type Allocated, type Orders } from "./allocation.ts";
import type { Shooter } from "./armament.ts";
import { rollAttack, type Attack } from "./attack.ts";
import { rollCasualties, type Casualties, type LoggedTest } from "./casualties.ts";
import { planVolley, type Situation, type VolleyPlan } from "./plan.ts";
import { lineUp, type Allocation, type Target } from "./targets.ts";

/** A volley whose allocation is settled in advance. It can be rolled any number of times, or given to `volleyOdds`. */
export interface Volley {
  plan: VolleyPlan;
  targets: readonly Target[];
  orders: Orders;
  rules: Rules;
}

export interface VolleyResult {
  attack: Attack;
  allocated: Allocated;
  casualties: Casualties;
}

export interface VolleyLog {
  throws: Throw[];
  tests: LoggedTest[];
}

export function prepareVolley(
  shooters: readonly Shooter[],
  defender: Unit,
  situation: Situation,
  allocation: Allocation,
  rules: Rules,
): Volley {
  const plan = planVolley(shooters, defender, situation, rules);
  const targets = lineUp(defender, rules);
  return { plan, targets, orders: suggestOrders(targets, plan.tiers, allocation), rules };
}

/** Changes nothing: `applyCasualties` does that. */
export function rollVolley({ plan, targets, orders, rules }: Volley, dice: Dice, log?: VolleyLog): VolleyResult {
  const attack = rollAttack(plan, dice, log?.throws);
  const allocated = allocateDamage(attack.damage, plan.tiers, orders);
  return { attack, allocated, casualties: rollCasualties(allocated.tests, targets, dice, rules, log?.tests) };
}
