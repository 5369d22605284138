import { join } from "node:path";
import { expect, test } from "vitest";
import { meanOf } from "../../src/engine/dice/distribution.ts";
import { expectRefusal, runBmd, runJson } from "./run-bmd.ts";
import { scratchFolder } from "./scratch-folder.ts";

const ROSTER = "examples/roster.csv";

test("reads the example", () => {
  const sergeant = {
    name: "Sergeant",
    count: 1,
    hp: 2,
    protection: 3,
    weapon: { name: "Carbine", coverage: 3, lethality: 4, range: 10 },
  };
  expect(runJson("import", ROSTER).units).toMatchObject([
    { name: "First Squad", figures: [sergeant, { count: 8 }, { name: "Gunner" }] },
    { name: "Overwatch", figures: [{ count: 2, accuracy: 6 }, { name: "Spotter" }] },
  ]);
  expect(runBmd(["import", ROSTER]).stdout).toContain("First Squad (figures 10, strength 11)");
});

test("gives units that a volley file takes as they are", () => {
  const [defender, attacker] = runJson("import", ROSTER).units;
  const folder = scratchFolder({ "volley.json": JSON.stringify({ attacker, defender }) });
  const marksmen = 2 * 0.7 * 2 * 0.8;
  const spotters = 2 * 0.5 * 2 * 0.3;
  expect(meanOf(runJson("odds", join(folder, "volley.json")).damage)).toBeCloseTo(marksmen + spotters, 9);
});

test("names each bad cell as a spreadsheet does, and imports nothing", () => {
  const folder = scratchFolder({ "army.csv": "Unit,Figure,HP\nA,B,1\nA,C,lots\n\nA,D,0" });
  const result = runBmd(["import", join(folder, "army.csv")]);
  expectRefusal(result, /army\.csv, row 3, column C: “HP” must be a number, not “lots”/);
  expectRefusal(result, /army\.csv, row 5, column C: “HP” must be from 1 to/);
});

test("prints no control characters from a name", () => {
  const folder = scratchFolder({ "army.csv": "Unit,Figure\nA\u001B[2J,B\u001B[31m" });
  const { stdout } = runBmd(["import", join(folder, "army.csv")]);
  expect(stdout).toContain("A [2J");
  expect(stdout).not.toContain("\u001B");
});
