import type { Dice } from "../dice/dice.ts";
import type { Rules } from "../rules/rules.ts";
import { hpLeft, strengthOf, type Unit } from "../units/unit.ts";
import type { Cover } from "../volley/plan.ts";
import type { BattleEvent } from "./events.ts";
import { fieldOf, type Field } from "./field.ts";
import { Ground, type Barrier, type Point } from "./ground.ts";
import { battleSchema, conditionsSchema, fighterSchema, type Conditions, type Fighter } from "./state.ts";

export interface Entrant {
  id?: string;
  token?: string | undefined;
  combatant?: string;
  name: string;
  unit: Unit;
  cover?: Cover | undefined;
  /** Left out, it starts on its side's line. */
  at?: Point | undefined;
  radius?: number;
  /** The place in its side's list of the vehicle that it starts in. */
  aboard?: number | undefined;
}

export interface Setup extends Partial<Conditions> {
  sides: { name: string; units: Entrant[] }[];
  /** Inches between neighbouring sides. */
  distance?: number | undefined;
  /** The side that acts first in round 1. */
  first?: number | undefined;
  /** The other sides have fewer actions in round 1. */
  surprise?: boolean | undefined;
  barriers?: Barrier[];
}

/** Two sides face each other along a line. More stand at the corners of a regular shape. */
function homeOf(side: number, sides: number, distance: number): Point {
  if (sides <= 2) return { x: side * distance, y: 0 };
  const radius = distance / (2 * Math.sin(Math.PI / sides));
  const angle = (2 * Math.PI * side) / sides;
  return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
}

export function fighterOf(
  { id, token, combatant, unit, cover, radius }: Entrant,
  side: number,
  { x, y }: Point,
): Fighter {
  const start = unit.groups.map((group) => ({ group: group.id, hp: group.members.map((each) => hpLeft(group, each)) }));
  const status = strengthOf(unit) > 0 ? "fighting" : "destroyed";
  return fighterSchema.parse({ id, token, combatant, side, status, start, x, y, cover, radius });
}

/** The field before round 1. It holds the units that it was given, and not copies. */
export function deploy(setup: Setup, rules: Rules, dice: Dice, log?: BattleEvent[]): Field {
  const { sides, first, surprise, distance = rules.battle.distance } = setup;
  const entrants = sides.flatMap((side) => side.units);
  const mapless = entrants.every(({ at }) => !at);
  const battle = battleSchema.parse({ ...conditionsSchema.parse(setup), sides, first, surprise, mapless });
  sides.forEach(({ units }, side) => {
    const firstIndex = battle.fighters.length;
    for (const entrant of units) {
      const { at = homeOf(side, sides.length, distance) } = units[entrant.aboard ?? -1] ?? entrant;
      const fighter = fighterOf(entrant, side, at);
      if (entrant.aboard !== undefined) fighter.carrier = firstIndex + entrant.aboard;
      battle.fighters.push(fighter);
    }
  });
  const units = entrants.map(({ unit }) => unit);
  return fieldOf(battle, units, rules, dice, new Ground(setup.barriers ?? []), log);
}
