import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";

export const VOLLEY_STEPS = ["accuracy", "lethality", "toughness", "wound"] as const;
export type VolleyStep = (typeof VOLLEY_STEPS)[number];

export interface Dice {
  /** A face from 1 to `sides`. The step lets faces rolled by hand find their place. */
  roll(sides: number, step?: string): number;
}

/** Dice from a source of numbers in [0, 1). */
export function uniformDice(uniform: () => number): Dice {
  return { roll: (sides) => Math.min(sides, Math.floor(uniform() * sides) + 1) };
}

class SeededDice implements Dice {
  readonly #generator: RandomGenerator;

  constructor(seed: string) {
    this.#generator = xoroshiro128plusFromState([1, 2, 3, 4].map((lane) => hash(seed, lane)));
  }

  // Scaling 32 bits favours a face by under 3 in a billion, and is several times faster than rejection sampling.
  roll(sides: number): number {
    return (((this.#generator.next() >>> 0) * sides * 2 ** -32) | 0) + 1;
  }
}

function hash(text: string, lane: number): number {
  let state = Math.imul(lane, 0x9e3779b9);
  for (let index = 0; index <= text.length; index++) {
    state = Math.imul(state ^ (text.charCodeAt(index) || 0), 0x85ebca6b);
    state = Math.imul(state ^ (state >>> 15), 0xc2b2ae35);
    state ^= state >>> 13;
  }
  return state;
}

export function seededDice(seed: string): Dice {
  return new SeededDice(seed);
}

const ID_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/** A Foundry-shaped id that depends only on the text, so that doing a thing twice names the same document. */
export function idFrom(text: string): string {
  const dice = seededDice(text);
  return Array.from({ length: 16 }, () => ID_ALPHABET.charAt(dice.roll(ID_ALPHABET.length) - 1)).join("");
}
