import { CONFIG } from "../core/state.ts";
import { MODIFIER } from "./modifiers.ts";
import { NumericTerm, OperatorTerm, type RollTerm } from "./terms.ts";

const TERM = /\s*(?:([-+*/()])|(\d*)d(\d+)([a-z][a-z\d<>=]*)?|(\d+(?:\.\d+)?))(?:\[([^\]]*)\])?\s*/giy;

/** Reads dice, numbers, the four operators and brackets. */
export function parseFormula(formula: string): RollTerm[] {
  const matches = [...formula.matchAll(TERM)];
  if (matches.map(([text]) => text).join("") !== formula) throw new Error(`"${formula}" is not a roll formula.`);
  return matches.map(([, operator, count, faces, modifiers, number, flavor]) => {
    const options = flavor ? { flavor } : {};
    if (operator) return new OperatorTerm({ operator });
    if (number) return new NumericTerm({ number: Number(number), options });
    const data = { number: Number(count || 1), faces: Number(faces), modifiers: modifiers?.match(MODIFIER) ?? [] };
    return new CONFIG.Dice.terms.d!({ ...data, options });
  });
}

export function totalOf(terms: RollTerm[]): number {
  const queue = terms.map(({ total }) => total);
  const take = (operator: string): boolean => queue[0] === operator && queue.shift() === operator;

  function factor(): number {
    if (take("-")) return -factor();
    if (take("+")) return factor();
    const bracketed = take("(");
    const value = bracketed ? sum() : queue.shift();
    return typeof value === "number" && (!bracketed || take(")")) ? value : NaN;
  }

  function product(left = factor()): number {
    if (take("*")) return product(left * factor());
    return take("/") ? product(left / factor()) : left;
  }

  function sum(left = product()): number {
    if (take("+")) return sum(left + product());
    return take("-") ? sum(left - product()) : left;
  }

  const total = terms.length > 0 ? sum() : 0;
  if (queue.length > 0 || !Number.isFinite(total)) throw new Error("The roll does not come to a number.");
  return total;
}
