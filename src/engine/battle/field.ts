import type { Dice } from "../dice/dice.ts";
import type { Rules } from "../rules/rules.ts";
import type { Unit } from "../units/unit.ts";
import type { BattleEvent } from "./events.ts";
import { distanceBetween, Ground, type Point } from "./ground.ts";
import { NOBODY, type Battle, type Fighter } from "./state.ts";

/** A unit and its part in the battle. */
export interface Troop {
  index: number;
  fighter: Fighter;
  unit: Unit;
}

/** All that a battle's procedures read and change. They record what they do only when there is a log. */
export interface Field {
  battle: Battle;
  /** Both are parallel to `battle.fighters`. */
  units: Unit[];
  troops: Troop[];
  ground: Ground;
  rules: Rules;
  dice: Dice;
  log: BattleEvent[] | undefined;
}

export function fieldOf(
  battle: Battle,
  units: Unit[],
  rules: Rules,
  dice: Dice,
  ground = new Ground([]),
  log?: BattleEvent[],
): Field {
  const troops = battle.fighters.map((fighter, index) => ({ index, fighter, unit: units[index]! }));
  return { battle, units, troops, ground, rules, dice, log };
}

export const isFighting = ({ fighter }: Troop): boolean => fighter.status === "fighting";

/** Fighting, and not inside a vehicle. */
export const isDeployed = (troop: Troop): boolean => isFighting(troop) && troop.fighter.carrier === NOBODY;

export const areFriends = (a: Troop, b: Troop): boolean => a.fighter.side === b.fighter.side;

/** Centre to centre, as a ruler measures, but 0 between tokens that touch. `from` stands in for the first one's place. */
export function rangeBetween({ fighter: a }: Troop, { fighter: b }: Troop, from: Point = a): number {
  const apart = Math.max(Math.abs(from.x - b.x), Math.abs(from.y - b.y));
  return apart <= a.radius + b.radius ? 0 : distanceBetween(from, b);
}

export function activeTroop({ battle, troops }: Field): Troop | undefined {
  return battle.ending ? undefined : troops[battle.order[battle.turn] ?? NOBODY];
}

/** The enemies that can be attacked. */
export function enemiesOf({ troops }: Field, troop: Troop): Troop[] {
  return troops.filter((other) => !areFriends(troop, other) && isDeployed(other));
}

export function nearestOf(troop: Troop, others: readonly Troop[]): Troop | undefined {
  let nearest: Troop | undefined;
  for (const other of others)
    if (!nearest || rangeBetween(troop, other) < rangeBetween(troop, nearest)) nearest = other;
  return nearest;
}

export function passengersOf({ troops }: Field, carrier: Troop): Troop[] {
  return troops.filter((troop) => troop.fighter.carrier === carrier.index && isFighting(troop));
}
