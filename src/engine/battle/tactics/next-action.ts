import { ACTIONS } from "../actions/actions.ts";
import { aimAt } from "../aim.ts";
import { shoot, spendAttack } from "../attack.ts";
import { checkVictory } from "../ending.ts";
import { enemiesOf, nearestOf, rangeBetween, type Field, type Troop } from "../field.ts";
import { chargeOf, move, paceOf } from "../movement.ts";
import { NOBODY } from "../state.ts";
import { chooseAttack, type AttackChoice } from "./attack-choice.ts";
import { stanceOf } from "./stance.ts";
import { attempt, prepareAttack, support } from "./support.ts";
import { walkAway, walkToward, type Walk } from "../walks.ts";

function take(field: Field, troop: Troop, walk: Walk | undefined): boolean {
  if (walk) move(field, troop, walk.to, walk.inches);
  return walk !== undefined;
}

/** How far off a unit can be and still move once and attack as it likes to. */
function threatOf(field: Field, troop: Troop, enemy: Troop): number {
  const stance = stanceOf(field, troop, enemy);
  return paceOf(field, troop) + stance + (stance <= field.rules.attack.assaultRange ? chargeOf(field, troop) : 0);
}

/** A few long guns are not worth standing still for, when the enemy's answer is stronger. */
function isOutshot(field: Field, troop: Troop, { aim, walk }: AttackChoice): boolean {
  if (walk || aim.engagement.range <= stanceOf(field, troop, aim.target)) return false;
  return paceOf(field, troop) > 0 && (aimAt(field, aim.target, troop, "standard")?.loss ?? 0) > aim.loss;
}

function attack(field: Field, troop: Troop, { aim, walk }: AttackChoice): boolean {
  if (prepareAttack(field, troop, aim, troop.fighter.actions > 1 && !walk)) return true;
  take(field, troop, walk);
  spendAttack(troop, aim.target, aim.shooters);
  shoot(field, troop, aim);
  checkVictory(field);
  return true;
}

/** Backs off when that takes it out of a shorter-ranged enemy's reach, and keeps the enemy within its own. */
function keepDistance(field: Field, troop: Troop, enemy: Troop): boolean {
  const stance = stanceOf(field, troop, enemy);
  if (stance <= stanceOf(field, enemy, troop)) return false;
  const range = rangeBetween(troop, enemy);
  const threat = threatOf(field, enemy, troop);
  const walk = range <= threat ? walkAway(field, troop, enemy, stance) : undefined;
  return walk !== undefined && range + walk.inches > threat && take(field, troop, walk);
}

function advance(field: Field, troop: Troop, enemy: Troop): boolean {
  const { rules, ground } = field;
  const range = rangeBetween(troop, enemy);
  const stance = stanceOf(field, troop, enemy);
  const isInView = !ground.sightline(troop.fighter, enemy.fighter, 0).blind;
  // With its last action it would arrive too late to attack, and next turn it can do both.
  if (troop.fighter.moved && isInView && range <= threatOf(field, troop, enemy) && support(field, troop)) return true;
  if (range <= stance && isInView && troop.fighter.attacked) return false;
  const walk = walkToward(field, troop, enemy, range > stance ? stance : rules.attack.assaultRange);
  return take(field, troop, walk);
}

/** Passengers get out once they could fight, or when their carrier will take them no nearer. */
function ride(field: Field, troop: Troop, prey: Troop | undefined): boolean {
  const carrier = field.troops[troop.fighter.carrier]!;
  if (attempt(field, troop, ACTIONS.repair)) return true;
  if (!prey) return false;
  const stop = Math.max(threatOf(field, troop, prey), stanceOf(field, carrier, prey));
  return rangeBetween(troop, prey) <= stop && attempt(field, troop, ACTIONS.disembark);
}

/** Spends one action, or two on a move and an attack. False when the unit has nothing more worth doing. */
export function takeNextAction(field: Field, troop: Troop): boolean {
  const { fighter } = troop;
  const enemies = enemiesOf(field, troop);
  const harmable = enemies.filter((enemy) => stanceOf(field, troop, enemy) < Infinity);
  const prey = nearestOf(troop, harmable);
  if (fighter.carrier !== NOBODY) return ride(field, troop, prey);
  if (!prey) return support(field, troop);
  if (fighter.attacked) return keepDistance(field, troop, prey) || support(field, troop) || advance(field, troop, prey);
  const choice = chooseAttack(field, troop, harmable);
  if (choice && !isOutshot(field, troop, choice)) return attack(field, troop, choice);
  return advance(field, troop, prey) || (choice ? attack(field, troop, choice) : support(field, troop));
}
