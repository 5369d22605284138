import type { Dice } from "../dice/dice.ts";

/** Rolls on a table that has one entry for each face. */
export function pick<Entry>(table: readonly Entry[], dice: Dice): Entry {
  return table[dice.roll(table.length) - 1]!;
}

/** Takes an entry out of the pile, so that it cannot come up twice. */
export function draw<Entry>(pile: Entry[], dice: Dice): Entry {
  const index = dice.roll(pile.length) - 1;
  const entry = pile[index]!;
  pile[index] = pile.at(-1)!;
  pile.pop();
  return entry;
}
