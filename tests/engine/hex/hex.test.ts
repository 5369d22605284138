import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  allHexes,
  type Hex,
  hexDistance,
  hexName,
  neighboursOf,
  parseHex,
  readHex,
  sameHex,
} from "../../../src/engine/hex/hex.ts";
import { cheapestPath, directPath } from "../../../src/engine/hex/path.ts";
import { centerOf, HEX_HEIGHT } from "../../../src/engine/maps/layout.ts";

function stepsFrom(start: Hex, size: number): Map<string, number> {
  const steps = new Map([[hexName(start), 0]]);
  for (const [name, count] of steps)
    for (const next of neighboursOf(readHex(name)!, size))
      if (!steps.has(hexName(next))) steps.set(hexName(next), count + 1);
  return steps;
}

test("for all pairs on 10×10, distance equals breadth-first steps, and so do both kinds of path", () => {
  const wrong = allHexes(10).flatMap((from) => {
    const steps = stepsFrom(from, 10);
    return allHexes(10).filter((to) => {
      const paths = [directPath(from, to, 10), cheapestPath([{ hex: from, cost: 0 }], to, 10, () => 1)];
      return [hexDistance(from, to), ...paths.map((path) => path.length - 1)].some(
        (count) => count !== steps.get(hexName(to)),
      );
    });
  });
  expect(wrong).toEqual([]);
});

test("even columns sit lower, and maps do not wrap", () => {
  expect(neighboursOf([1, 1], 6).map(hexName).toSorted()).toEqual(["A2", "B1"]);
  expect(neighboursOf([2, 1], 6).map(hexName).toSorted()).toEqual(["A1", "A2", "B2", "C1", "C2"]);
  expect(neighboursOf([1, 1], 1)).toEqual([]);
});

test("neighbours are drawn one hex apart", () => {
  for (const hex of allHexes(4))
    for (const [x, y] of neighboursOf(hex, 4).map(centerOf))
      expect(Math.hypot(x - centerOf(hex)[0], y - centerOf(hex)[1])).toBeCloseTo(HEX_HEIGHT);
});

test.each(["C1", "c1", " C 1 ", "[3, 1]", "3,1", "(3;1)"])("%s is column 3, row 1", (text) => {
  expect(parseHex(text, 6)).toEqual([3, 1]);
});

test("every name reads back", async () => {
  const place = fc.integer({ min: 1, max: 100 });
  await fc.assert(
    fc.property(place, place, (column, row) => sameHex(parseHex(hexName([column, row]), 100), [column, row])),
  );
});

test.each([
  ["G1", "OffMap"],
  ["A0", "OffMap"],
  ["1C", "BadHex"],
  ["", "BadHex"],
  ["3", "BadHex"],
])("%j is refused", (text, code) => {
  expect(() => parseHex(text, 6)).toThrow(code);
});
