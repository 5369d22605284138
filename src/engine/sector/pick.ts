import type { Dice } from "../dice/dice.ts";
import { type Hex, hexAt } from "../hex/hex.ts";

/** Rolls on a table that has one entry for each face. */
export function pick<Entry>(table: readonly Entry[], dice: Dice): Entry {
  return table[dice.roll(table.length) - 1]!;
}

/** Draws hexes of a map, none of them twice. It does not list the map, which may be far larger than what is drawn. */
export function hexPile(size: number, dice: Dice): { left(): number; draw(): Hex } {
  const swapped = new Map<number, number>();
  let left = size * size;
  return {
    left: () => left,
    draw() {
      const index = dice.roll(left--) - 1;
      const drawn = swapped.get(index) ?? index;
      swapped.set(index, swapped.get(left) ?? left);
      return hexAt(drawn, size);
    },
  };
}

/** Takes an entry out of the pile, so that it cannot come up twice. */
export function draw<Entry>(pile: Entry[], dice: Dice): Entry {
  const index = dice.roll(pile.length) - 1;
  const entry = pile[index]!;
  pile[index] = pile.at(-1)!;
  pile.pop();
  return entry;
}
