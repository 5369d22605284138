import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededDice } from "../../../src/engine/dice/dice.ts";
import { hexName, isOnMap } from "../../../src/engine/hex/hex.ts";
import { DEFAULT_RULES as RULES, RULE_LIST, rulesWith } from "../../../src/engine/rules/rules.ts";
import * as edits from "../../../src/engine/sector/edit-sector.ts";
import { firstTarget } from "../../../src/engine/sector/first-target.ts";
import { emptySector, generateSector } from "../../../src/engine/sector/generate-sector.ts";
import { checkLocation } from "../../../src/engine/sector/location.ts";
import { locationsOf, sectorSchema } from "../../../src/engine/sector/sector.ts";

function expectSound(sector, rules = RULES) {
  expect(sectorSchema.parse(sector)).toEqual(sector);
  const locations = locationsOf(sector).map(checkLocation);
  for (const key of ["name", "id"]) {
    const values = [...sector.systems, ...locations].map((place) => place[key].toLowerCase());
    expect(new Set(values).size).toBe(values.length);
  }
  const hexes = sector.systems.map(({ hex }) => hex);
  expect(new Set(hexes.map(hexName)).size).toBe(hexes.length);
  expect([...hexes, ...sector.anomalies, ...sector.uncharted].every((hex) => isOnMap(hex, sector.size))).toBe(true);
  expect(firstTarget(sector, rules)).toBeDefined();
}

const LARGE = generateSector("large", RULES, 100);

test("a seed gives one sector, of 15 systems with two to five Locations each", () => {
  const sector = generateSector("terra", RULES);
  expect(generateSector("terra", RULES)).toEqual(sector);
  expect(generateSector("luna", RULES).systems).not.toEqual(sector.systems);
  expect([sector.size, sector.systems.length, sector.anomalies.length, sector.uncharted.length]).toEqual([
    10, 15, 5, 15,
  ]);
  const counts = LARGE.systems.map(({ locations }) => locations.length);
  expect(new Set(counts)).toEqual(new Set([2, 3, 4, 5]));
  expect(locationsOf(LARGE).length / counts.length).toBeCloseTo(3, 0);
});

test("every sector is sound, and has a soft first target", async () => {
  expectSound(LARGE);
  const isSound = (seed, size) => expectSound(generateSector(seed, RULES, size));
  await fc.assert(fc.property(fc.string(), fc.integer({ min: 1, max: 12 }), isSound), { seed: 1, numRuns: 150 });
});

test("that holds at each end of every rule's range", () => {
  for (const { id, min, max } of RULE_LIST.filter(({ section }) => section === "sector" || section === "location"))
    for (const rules of [min, max].map((value) => rulesWith({ [id]: value })))
      expectSound(generateSector(id, rules, 10), rules);
});

test.each([0, 101, 2.5])("a size of %d is refused", (size) => {
  expect(() => generateSector("terra", RULES, size)).toThrow("SectorSize");
});

test("a star's focus shifts what orbits it", () => {
  const share = (focus, test) => {
    const locations = locationsOf({ systems: LARGE.systems.filter((system) => system.focus === focus) });
    return locations.filter(test).length / locations.length;
  };
  const has = (kind) => (location) => location.influenceCenters.some((center) => center.kind === kind);
  const isCrowded = ({ popSize }) => popSize === "High" || popSize === "Vast";
  expect(share("Habitability", isCrowded)).toBeGreaterThan(1.5 * share("Materials", isCrowded));
  expect(share("Materials", has("Ore mine"))).toBeGreaterThan(2 * share("Energy", has("Ore mine")));
  expect(share("Energy", has("Power station"))).toBeGreaterThan(2 * share("Habitability", has("Power station")));
});

test("attributes fit one another", () => {
  const misfits = locationsOf(LARGE).filter(
    (it) =>
      (it.atmosphere === "Null" && (it.biosphere !== "Barren" || it.climate !== "Calm")) ||
      (it.class === "Moon") !== (it.orbits !== "") ||
      (it.class === "Station" && (it.size > 3 || it.biosphere !== "Barren")) ||
      (["Toxic", "Null"].includes(it.atmosphere) && !["None", "Low"].includes(it.popSize)) ||
      (it.popType !== "Terran" && it.influenceCenters.some(({ kind }) => kind === "Hyperplex prison")),
  );
  expect(misfits).toEqual([]);
});

describe("editing", () => {
  const sector = generateSector("terra", RULES);
  const [first, second] = sector.systems;
  const dice = seededDice("edits");

  test("a reroll keeps every other edit", () => {
    const edited = edits.editLocation(sector, second.locations[0].id, { name: "Redwood", secLevel: 9 });
    const neighbour = edits.rerollLocation(edited, second.locations[1].id, RULES, dice);
    const rerolled = edits.rerollSystem(neighbour, first.id, RULES, dice);
    expect(rerolled.systems[1].locations[0]).toMatchObject({ name: "Redwood", secLevel: 9 });
    expect(rerolled.systems[1].locations[1]).not.toEqual(second.locations[1]);
    expect(rerolled.systems[0]).toMatchObject({ hex: first.hex, name: expect.not.stringMatching(first.name) });
    expect(rerolled.systems.slice(2)).toEqual(sector.systems.slice(2));
    expectSound(rerolled);
  });

  test("rerolling the only soft target leaves another", () => {
    expectSound(edits.rerollLocation(sector, firstTarget(sector, RULES).location.id, RULES, dice));
  });

  test("a sector can be built by hand", () => {
    const starred = edits.addSystem(emptySector("hand", 4), [2, 3], RULES, dice);
    const [{ id, locations }] = starred.systems;
    const built = edits.markHex(
      edits.addLocation(edits.editSystem(starred, id, { star: "Pulsar" }), id, RULES, dice),
      "anomalies",
      [2, 3],
      true,
    );
    expect(built).toMatchObject({ anomalies: [[2, 3]], systems: [{ hex: [2, 3], star: "Pulsar", focus: "Energy" }] });
    expect(built.systems[0].locations).toHaveLength(locations.length + 1);
  });

  test.each([
    ["NameTaken", () => edits.editLocation(sector, first.locations[0].id, { name: second.name.toUpperCase() })],
    ["NameNeeded", () => edits.editSystem(sector, first.id, { name: " " })],
    ["HexTaken", () => edits.editSystem(sector, first.id, { hex: second.hex })],
    ["OffMap", () => edits.addSystem(sector, [11, 1], RULES, dice)],
    ["CenterNeeded", () => edits.editLocation(sector, first.locations[0].id, { influenceCenters: [] })],
    ["CenterOffMap", () => edits.editLocation(sector, first.locations[0].id, { size: 1 })],
  ])("%s is refused", (code, edit) => {
    expect(edit).toThrow(code);
  });
});
