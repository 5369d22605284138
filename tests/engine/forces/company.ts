import { loadStock } from "../../../scripts/stock.ts";
import { stockOf } from "../../../src/engine/forces/catalogue.ts";
import { leadersOf } from "../../../src/engine/forces/leaders.ts";
import { blankDraft, buildCommand } from "../../../src/engine/forces/new-leader.ts";
import { Refusal } from "../../../src/engine/refusal.ts";
import { DEFAULT_RULES } from "../../../src/engine/rules/rules.ts";
import { entryNamed } from "../../../src/engine/stock/stock.ts";
import { addFigures } from "../../../src/engine/units/roster.ts";
import { unitSchema } from "../../../src/engine/units/unit.ts";

export const rules = DEFAULT_RULES;
export const wholeStock = loadStock();
export const stock = stockOf(wholeStock, (faction) => faction === "Crusaders");
export const terms = { rules, stock, overruled: false };
export const overruled = { ...terms, overruled: true };

export const emptyUnit = (fields = {}) => unitSchema.parse(fields);
export const stockUnit = (name) => structuredClone(entryNamed(wholeStock.units, name).system);
export const groupNamed = (unit, name) => unit.groups.find((group) => group.name === name);
export const rollOf = (unit) => unit.groups.map(({ name, members }) => `${members.length} ${name}`);

/** A new leader at the head of his first squad. */
export function company(leaderClass = "warthane", infamy = 0) {
  const { leader, squad, force } = buildCommand(blankDraft(leaderClass, stock), 0, stock, rules);
  addFigures(squad, "Gunnar", { ...leader, infamy }, 1, "Actor.gunnar");
  const holdings = { force, units: new Map([["Actor.squad", squad]]) };
  const [commander] = leadersOf(holdings.units, rules);
  return { force, squad, holdings, leader: commander, call: { holdings, leader: commander, into: squad, day: 0 } };
}

/** These faces, and then ones. */
export function loadedDice(...faces) {
  return { roll: () => faces.shift() ?? 1 };
}

export function eliminate(group, count) {
  for (const member of group.members.slice(0, count)) Object.assign(member, { wounds: group.scores.hp, out: true });
}

export function refusalOf(act) {
  try {
    act();
  } catch (error) {
    if (error instanceof Refusal) return error.code;
    throw error;
  }
  return undefined;
}
