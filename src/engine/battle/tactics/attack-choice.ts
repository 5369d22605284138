import { halfStrengthOf, strengthOf } from "../../units/unit.ts";
import { aimAt, type WeighedAim } from "../aim.ts";
import { rangeBetween, type Field, type Troop } from "../field.ts";
import { chargeOf, paceOf } from "../movement.ts";
import { stanceOf } from "./stance.ts";
import { walkToward, type Walk } from "../walks.ts";

/** An attack, perhaps after a move. */
export interface AttackChoice {
  aim: WeighedAim;
  walk: Walk | undefined;
  worth: number;
}

/** A move uses an action and gives up cover, so the attack after it must be this much better. */
const RESTLESSNESS = 1.25;

/** Enemies further down the list than this are left to other units. */
const MOST_TARGETS = 4;

/** HP lost counts for more as it brings the enemy nearer to Half Strength, and for nothing once it is dead. */
function worthOf({ rules }: Field, { target, loss }: WeighedAim): number {
  const strength = strengthOf(target.unit);
  const margin = strength - halfStrengthOf(target.unit, rules);
  const taken = Math.min(loss, strength);
  return margin > 0 ? taken * (1 + Math.min(1, taken / margin)) : taken;
}

function aimFromHere(field: Field, troop: Troop, target: Troop): WeighedAim | undefined {
  const isClose = rangeBetween(troop, target) <= field.rules.attack.assaultRange;
  return (isClose ? aimAt(field, troop, target, "assault") : undefined) ?? aimAt(field, troop, target, "standard");
}

function aimAfter(field: Field, troop: Troop, target: Troop, { to }: Walk): WeighedAim | undefined {
  const { fighter } = troop;
  const { x, y, moved } = fighter;
  fighter.x = to.x;
  fighter.y = to.y;
  fighter.moved = true;
  const aim = aimFromHere(field, troop, target);
  fighter.x = x;
  fighter.y = y;
  fighter.moved = moved;
  return aim;
}

function walkToAttack(field: Field, troop: Troop, target: Troop, canAttack: boolean): Walk | undefined {
  const { assaultRange } = field.rules.attack;
  const range = rangeBetween(troop, target);
  const stance = stanceOf(field, troop, target);
  if (range - paceOf(field, troop) - chargeOf(field, troop) <= assaultRange)
    return walkToward(field, troop, target, assaultRange);
  return range > stance || !canAttack ? walkToward(field, troop, target, stance) : undefined;
}

export function chooseAttack(field: Field, troop: Troop, enemies: readonly Troop[]): AttackChoice | undefined {
  const nearest =
    enemies.length > MOST_TARGETS
      ? enemies.toSorted((a, b) => rangeBetween(troop, a) - rangeBetween(troop, b)).slice(0, MOST_TARGETS)
      : enemies;
  let best: AttackChoice | undefined;
  for (const target of nearest) {
    const aim = aimFromHere(field, troop, target);
    const worth = aim ? worthOf(field, aim) : 0;
    if (aim && worth > (best?.worth ?? 0)) best = { aim, walk: undefined, worth };

    const walk = troop.fighter.actions > 1 ? walkToAttack(field, troop, target, aim !== undefined) : undefined;
    const closer = walk && aimAfter(field, troop, target, walk);
    const closerWorth = closer ? worthOf(field, closer) / RESTLESSNESS : 0;
    if (closer && closerWorth > (best?.worth ?? 0)) best = { aim: closer, walk, worth: closerWorth };
  }
  return best;
}
