import { join } from "node:path";
import { expect, test } from "vitest";
import { expectRefusal, runBmd, runJson } from "./run-bmd.ts";
import { scratchFolder } from "./scratch-folder.ts";

const MIRROR = "examples/mirror-battle.yaml";
const fileOf = (text: string) => join(scratchFolder({ "battle.yaml": text }), "battle.yaml");
const SIDES = "sides:\n  - { name: Blue, units: [Terran squad] }\n  - { name: Red, units: [Terran squad] }\n";

test("equal sides each win about half of the decided battles", () => {
  const { runs, wins, draws } = runJson("battle", MIRROR, "--runs", "10000", "--seed", "mirror");
  expect(wins.Blue + wins.Red + draws).toBe(runs);
  expect(wins.Blue / (runs - draws)).toBeCloseTo(0.5, 1);
  expect(draws).toBeLessThan(500);
});

test("a seed gives the same result on any number of threads", () => {
  const on = (threads: string, seed = "a") =>
    runJson("battle", MIRROR, "--runs", "101", "--seed", seed, "--threads", threads);
  expect(on("3")).toEqual(on("1"));
  expect(on("1", "b")).not.toEqual(on("1"));
});

test("the file's cover, surprise and house rules count", () => {
  const blueWins = (text: string) => runJson("battle", fileOf(text), "--seed", "s").wins.Blue;
  expect(blueWins(`${SIDES}distance: 10\nfirst: blue\nsurprise: yes`)).toBeGreaterThan(550);
  expect(blueWins(`${SIDES.replace("Red,", "Red, cover: heavy,")}distance: 10`)).toBeLessThan(350);
  const rules = fileOf("battle.mostRounds: 1");
  expect(runJson("battle", fileOf(`${SIDES}distance: 100`), "--rules", rules, "--runs", "5").draws).toBe(5);
});

test("three sides, vehicles and odd names are told in a table", () => {
  const third = `  - name: __proto__\n    mounted: true\n    units: [Terran squad, { scale: vehicle, figures: [Ground transport] }]\n`;
  const file = fileOf(SIDES + third);
  expect(Object.keys(runJson("battle", file, "--runs", "20").wins)).toEqual(["Blue", "Red", "__proto__"]);
  expect(runBmd(["battle", file, "--runs", "20"]).stdout).toMatch(/^Red +\d+ +[\d.]+% +[\d.]+$/m);
});

test.each([
  ["sides: [{ units: [Terran squad] }]", /1:1: A battle needs at least two sides/],
  [SIDES.replace("Red", "blue"), /3:13: Two sides are called “blue”/],
  [SIDES.replace("[Terran squad]", "[]"), /2:5: Something is missing here: units/],
  [SIDES.replace("squad", "sqad"), /Did you mean “Terran squad”/],
  [`${SIDES}first: Green`, /The choices are Blue, Red/],
  [`${SIDES}surprise: true`, /missing here: first/],
  [`${SIDES}distanse: 3`, /Did you mean “distance”/],
  [
    SIDES.replace("[Terran squad]", `[${Array(11).fill("{ figures: [{ count: 5000 }] }").join()}]`),
    /limit of 50000 figures/,
  ],
])("bad input is refused with its place and cause (%#)", (text, message) => {
  expectRefusal(runBmd(["battle", fileOf(text)]), message);
});

test("too many runs are refused at once", () => {
  expectRefusal(runBmd(["battle", MIRROR, "--runs", "100000000"]), /The limit for a battle of this size is --runs \d+/);
});
