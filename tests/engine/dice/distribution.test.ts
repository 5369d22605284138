import { expect, test } from "vitest";
import {
  addCase,
  binomial,
  chanceOf,
  fromChances,
  meanOf,
  NEVER,
  repeat,
  sum,
  toChances,
  ZERO,
} from "../../../src/engine/dice/distribution.ts";

const d6 = fromChances(Array(6).fill(1 / 6), 1);

test("two d6 make the familiar triangle", () => {
  const ways = toChances(sum(d6, d6), 12).map((chance) => Math.round(chance * 36 * 1e9) / 1e9);
  expect(ways).toEqual([0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
});

test("adding nothing changes nothing, and adding the impossible is impossible", () => {
  expect(sum(d6, ZERO)).toEqual(d6);
  expect(repeat(d6, 0)).toEqual(ZERO);
  expect(sum(d6, NEVER)).toEqual(NEVER);
});

test("a binomial of 300 agrees with whole-number arithmetic to twelve digits", () => {
  const odds = binomial(300, 0.3);
  let ways = 1n;
  for (let passes = 0n; passes <= 300n; passes++) {
    const exact = Number(ways * 3n ** passes * 7n ** (300n - passes)) / 1e300;
    expect(Math.abs(chanceOf(odds, Number(passes)) - exact)).toBeLessThan(exact * 1e-12 + 1e-28);
    ways = (ways * (300n - passes)) / (passes + 1n);
  }
});

test("dropping the faint tails of a huge pool loses no weight that a double can hold", () => {
  const odds = binomial(100_000, 0.4);
  expect(odds.chances.length).toBeLessThan(4000);
  expect(odds.chances.reduce((total, chance) => total + chance)).toBeCloseTo(1, 9);
  expect(meanOf(toChances(odds, 100_000))).toBeCloseTo(40_000, 4);
});

test("certain results have one outcome", () => {
  expect(binomial(9, 1)).toEqual({ least: 9, chances: [1] });
  expect(binomial(9, 0)).toEqual(ZERO);
});

test("cases gather by weight, in either order and across a gap", () => {
  const [low, high] = [fromChances([1], 2), fromChances([0.5, 0.5], 5)];
  const expected = { least: 2, chances: [0.5, 0, 0, 0.25, 0.25] };
  expect(addCase(addCase(NEVER, 0.5, low), 0.5, high)).toEqual(expected);
  expect(addCase(addCase(NEVER, 0.5, high), 0.5, low)).toEqual(expected);
});

test("a factor spreads the outcomes apart", () => {
  expect(toChances(binomial(2, 0.5), 2, 2)).toEqual([0.25, 0, 0.5, 0, 0.25]);
});
