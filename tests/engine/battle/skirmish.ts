import { ACTIONS, actionBar, perform } from "../../../src/engine/battle/actions/actions.ts";
import { beginRounds } from "../../../src/engine/battle/rounds.ts";
import { deploy } from "../../../src/engine/battle/setup.ts";
import { seededDice } from "../../../src/engine/dice/dice.ts";
import { DEFAULT_RULES } from "../../../src/engine/rules/rules.ts";
import { groupOf } from "../../../src/engine/units/figure.ts";
import { profileSchema } from "../../../src/engine/units/profile.ts";
import { unitSchema } from "../../../src/engine/units/unit.ts";

export const RIFLE = { name: "Rifle", coverage: 4, lethality: 3, range: 12 };

/** Each group is a count and a profile. Figures carry a rifle unless told otherwise. */
export function unitOf(groups: [number, object?][] = [[10]], standing = {}) {
  const made = groups.map(([count, profile], index) =>
    groupOf(`g${index}`, `Kind ${index}`, profileSchema.parse({ weapons: [RIFLE], ...profile }), count),
  );
  return unitSchema.parse({ groups: made, ...standing });
}

export const squad = (profile = {}, standing = {}) => unitOf([[10, profile]], standing);
export const gear = (effect, value = 1, charges = 0) => ({ gear: [{ name: effect, effect, value, charges }] });

export function fell(unit, count, group = 0) {
  for (const member of unit.groups[group].members.slice(0, count)) Object.assign(member, { wounds: 1, out: true });
  return unit;
}

/** Round 1, with the first side to act. A unit is given alone, or as `[unit, x, y]`. `roll` sets the next faces. */
export function skirmish(ours, theirs, setup = {}, rules = DEFAULT_RULES) {
  const faces: number[] = [];
  const seeded = seededDice("skirmish");
  const dice = { roll: (sides) => faces.shift() ?? seeded.roll(sides) };
  const entrant = (given) =>
    Array.isArray(given)
      ? { name: "", unit: given[0], at: { x: given[1], y: given[2] ?? 0 } }
      : { name: "", unit: given };
  const sides = [ours, theirs].map((units, side) => ({ name: `Side ${side}`, units: units.map(entrant) }));
  const field = deploy({ sides, distance: 10, first: 0, ...setup }, rules, dice, []);
  beginRounds(field);
  return {
    field,
    battle: field.battle,
    troops: field.troops,
    roll: (...next: number[]) => void faces.splice(0, Infinity, ...next),
    bar: (troop, name) => actionBar(field, troop, ACTIONS[name]),
    act: (troop, name, target?) => perform(field, troop, ACTIONS[name], target),
    events: () => field.log!.map(({ type }) => type),
  };
}
