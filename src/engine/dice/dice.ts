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

/** The generator sfc32. It is written out because a library's call for each die took a tenth of a whole volley. */
class SeededDice implements Dice {
  #a = 0;
  #b = 0;
  #c = 0;
  #counter = 0;

  constructor(seed: string) {
    this.#a = hash(seed, 1);
    this.#b = hash(seed, 2);
    this.#c = hash(seed, 3);
    this.#counter = hash(seed, 4);
  }

  // Scaling 32 bits favours a face by under 3 in a billion, and is several times faster than rejection sampling.
  roll(sides: number): number {
    const bits = (this.#a + this.#b + this.#counter) | 0;
    this.#counter = (this.#counter + 1) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + bits) | 0;
    return (((bits >>> 0) * sides * 2 ** -32) | 0) + 1;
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
