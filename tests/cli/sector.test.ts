import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectRefusal, runBmd, runJson } from "./run-bmd.ts";
import { scratchFolder } from "./scratch-folder.ts";

const [REDWOOD, STERRATA] = ["examples/redwood.yaml", "examples/sterrata.yaml"];
const faces = (...runs) => runs.flatMap(([name, count]) => Array(count).fill(name));

test("redwood.yaml gives its answers", () => {
  const { secLevels, encounterTables } = runJson("location", REDWOOD);
  expect(secLevels.map((row) => row.join(""))).toEqual(["123432", "123332", "122221", "233321", "234321", "223221"]);
  expect(encounterTables).toEqual({
    low: faces(["Dhross", 4], ["Wild", 3], ["Terran", 3]),
    medium: faces(["Dhross", 5], ["Wild", 2], ["Terran", 3]),
    high: faces(["Dhross", 7], ["Terran", 3]),
  });
  const route = runJson("route", REDWOOD, "--from", "A3", "--to", "[2, 3]");
  expect(route).toMatchObject({
    path: [
      [1, 3],
      [2, 3],
    ],
    hours: 4,
    encounterChance: expect.closeTo(0.4, 9),
  });
});

test("sterrata.yaml gives its answers", () => {
  expect(runJson("route", STERRATA, "--from", "C1", "--to", "A1").path).toHaveLength(3);
  const route = runJson(
    "route",
    STERRATA,
    "--from",
    "a6",
    "--to",
    "A1",
    "--posture",
    "Evasive",
    "--evasion-bonus",
    "2",
  );
  expect(route.path).toHaveLength(6);
  expect(route).toMatchObject({ hours: 40, encounterChance: expect.closeTo(0.40951, 9) });
});

test("a route from orbit is set beside the fastest and the safest", () => {
  const { stdout } = runBmd(["route", STERRATA, "--from", "C1", "--to", "A1", "--land", "--evasion-bonus", "-1"]);
  expect(stdout).toMatch(/C1 +Landing +2 +2 +70/);
  expect(stdout).toMatch(/This one +10 .*\nFastest +2 .*\nSafest /);
});

test("a seeded sector repeats, draws its map, and its Locations are Location files", () => {
  const scratch = scratchFolder();
  const [map, file] = ["map.svg", "location.json"].map((name) => join(scratch, name));
  const sector = runJson("sector", "--seed", "terra", "--svg", map);
  expect(runJson("sector", "--seed", "terra")).toEqual(sector);
  expect([sector.systems.length, sector.anomalies.length, sector.uncharted.length]).toEqual([15, 5, 15]);
  for (const { name } of sector.systems) expect(readFileSync(map, "utf8")).toContain(`>${name}<`);

  const [location] = sector.systems[0].locations;
  writeFileSync(file, JSON.stringify(location));
  const [column, row] = location.influenceCenters[0].zone;
  expect(runJson("location", file, "--svg", map).secLevels[row - 1][column - 1]).toBe(location.secLevel);
  expect(readFileSync(map, "utf8")).toContain(location.name.toUpperCase());
});

test.each([
  [["sector", "--size", "101"], "from 1 to 100"],
  [["sector", "--svg", "no/such/folder/map.svg"], "no/such/folder"],
  [["route", STERRATA, "--from", "G1", "--to", "A1"], "--from: [7, 1] is off the map"],
  [["route", STERRATA, "--from", "A2", "--to", "lab"], "--to: “lab” is not a hex"],
  [["route", STERRATA, "--from", "A2", "--to", "A1", "--posture", "sneaky"], "basic, evasive, rapid, hunting"],
  [["location", "examples/garm-volley.yaml"], /garm-volley.yaml:\d+:1: .*attacker/],
])("%j is refused", (args, message) => {
  expectRefusal(runBmd(args), message);
});
