import { expect, test } from "vitest";
import { readLocationFile, writeLocation } from "../../../src/engine/files/location-file.ts";
import { DEFAULT_RULES } from "../../../src/engine/rules/rules.ts";
import { generateSector } from "../../../src/engine/sector/generate-sector.ts";
import { locationsOf } from "../../../src/engine/sector/sector.ts";

const HEAD = "size: 6\ninfluence: Dhross\nsecLevel: 4\n";

test("every generated Location reads back from its file", () => {
  for (const location of locationsOf(generateSector("terra", DEFAULT_RULES)))
    expect(readLocationFile(JSON.stringify(writeLocation(location)))).toEqual(location);
});

test("keys and names ignore letter case, and a Zone has several spellings", () => {
  const text = `SIZE: 6\nInfluence: dhross\nSec Level: 4\npop_type: TERRAN\nbiosphere: megafauna\nterrain: ice, Ice
influence centers: [{kind: ore mine, zone: c1}, {Zone: [4, 2]}, {kind: Shrine, zone: "5, 3"}]`;
  expect(readLocationFile(text)).toMatchObject({
    influence: "Dhross",
    popType: "Terran",
    biosphere: "Megafauna",
    terrain: ["Ice", "Ice"],
    influenceCenters: [{ kind: "Ore mine", zone: [3, 1] }, { zone: [4, 2] }, { kind: "Shrine", zone: [5, 3] }],
  });
});

test.each([
  [`${HEAD}influenceCenters:\n  - zone: G1`, "OffMap", 5],
  [`${HEAD}influenceCenters:\n  - zone: [0, 1]`, "OffMap", 5],
  [`${HEAD}influenceCenters:\n  - zone: north`, "BadHex", 5],
  [`${HEAD}influenceCenters:\n  - kind: Mine`, "File.MissingKey", 5],
  [`${HEAD}influenceCenters: [{zone: A1}, {zone: [1, 1]}]`, "ZoneTaken", 4],
  [`${HEAD}influenceCenters: []`, "CenterNeeded", 4],
  [`${HEAD}biosphere: Lush`, "File.NotChoice", 4],
  [`${HEAD}gravty: Low`, "File.UnknownKey", 4],
  ["size: 21", "File.OutOfRange", 1],
  ["size: 6\ninfluence: Dhross", "File.MissingKey", 1],
])("%j is refused with %s at line %d", (text, code, line) => {
  expect(() => readLocationFile(text)).toThrow(
    expect.objectContaining({ code, faults: [expect.objectContaining({ line })] }),
  );
});
