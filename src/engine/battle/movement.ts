import { gravitySpeed, needsBreather } from "../sector/habitat.ts";
import { gearValue, speedOf } from "../units/profile.ts";
import type { Group, Unit } from "../units/unit.ts";
import { enemiesOf, passengersOf, rangeBetween, type Field, type Troop } from "./field.ts";
import type { Point } from "./ground.ts";
import { hasTrait, lowest } from "./qualities.ts";
import { spendAction } from "./rounds.ts";

/** Positions are kept to a thousandth of an inch, so distances may be out by this much. */
const SLACK = 0.005;

export function isChoking({ battle: { atmosphere } }: Field, unit: Unit, group: Group): boolean {
  if (atmosphere === "any" || unit.scale !== "infantry") return false;
  return needsBreather(unit.faction, { atmosphere }) && gearValue(group, "breather") === 0;
}

/** The inches of one move, at the pace of the slowest figure. Bad going never stops a unit that can move at all. */
export function paceOf(field: Field, { unit }: Troop): number {
  const { battle, rules } = field;
  const isRough = battle.rough && !hasTrait(unit, "flying") && !hasTrait(unit, "skirmisher");
  return lowest(unit, (group) => {
    const speed = speedOf(group);
    const mire = isRough ? Math.max(0, rules.ground.roughAgility - group.scores.agility) : 0;
    const air = isChoking(field, unit, group) ? rules.ground.badAirSpeed : 0;
    return speed === 0 ? 0 : Math.max(1, speed + gravitySpeed(battle, rules) + air - mire);
  });
}

/** The extra inches of a move that ends in Assault range. */
export function chargeOf({ rules }: Field, { unit }: Troop): number {
  return hasTrait(unit, "charge") ? rules.charge.inches : 0;
}

function inchesToPay(field: Field, troop: Troop, to: Point, inches: number): number {
  const charge = chargeOf(field, troop);
  const isCharge =
    charge > 0 &&
    enemiesOf(field, troop).some((enemy) => rangeBetween(troop, enemy, to) <= field.rules.attack.assaultRange);
  return inches - troop.fighter.stride - (isCharge ? Math.min(charge, inches - 2 * SLACK) : 0);
}

/** The actions that a walk of these inches costs. */
export function moveCost(field: Field, troop: Troop, to: Point, inches: number): number {
  const owed = inchesToPay(field, troop, to, inches);
  return owed <= SLACK ? 0 : Math.ceil((owed - SLACK) / paceOf(field, troop));
}

/** Puts it there with its passengers, at no cost. */
export function place(field: Field, troop: Troop, { x, y }: Point): void {
  for (const { fighter } of [troop, ...passengersOf(field, troop)]) {
    fighter.x = Math.round(x * 1000) / 1000;
    fighter.y = Math.round(y * 1000) / 1000;
  }
}

/** What is left of the last action's inches stays in hand, so that a move can be made in steps. */
export function move(field: Field, troop: Troop, to: Point, inches: number): void {
  const { fighter } = troop;
  const cost = Math.min(moveCost(field, troop, to, inches), fighter.actions);
  const inHand = fighter.stride + cost * paceOf(field, troop);
  for (let action = 0; action < cost; action++) spendAction(troop);
  fighter.stride = Math.max(0, inHand - inches);
  fighter.moved = true;
  fighter.cover = "none";
  fighter.tookCover &&= hasTrait(troop.unit, "skirmisher");
  place(field, troop, to);
  field.log?.push({ type: "moved", who: troop.index, amount: Math.round(inches * 10) / 10 });
}
