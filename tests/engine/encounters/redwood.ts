import { expect } from "vitest";
import { rollEncounter } from "../../../src/engine/encounters/encounter.ts";
import { DEFAULT_RULES } from "../../../src/engine/rules/rules.ts";
import { locationSchema } from "../../../src/engine/sector/location.ts";

export const REDWOOD = locationSchema.parse({
  name: "Redwood",
  secLevel: 4,
  popSize: "High",
  influenceCenters: [
    { id: "hub", kind: "Population hub", zone: [3, 5], target: "Governor Grond" },
    { id: "lab", kind: "Weapons research lab", zone: [4, 1] },
  ],
});

/** Crusaders entering [2, 3], at SecLevel 2. */
export const occasionWith = (changes = {}) => ({
  cause: "evasion",
  location: REDWOOD,
  zone: [2, 3],
  faction: "Crusaders",
  species: ["Dun hound", "Dire kite"],
  ...changes,
});

/** Rolls exactly these faces, and fails if the Encounter wants more or fewer. */
export function rolled(faces, changes = {}, earlier = []) {
  const left = [...faces];
  let asked = 0;
  const dice = { roll: () => (asked++, left.shift() ?? 1) };
  const { encounter } = rollEncounter(occasionWith(changes), DEFAULT_RULES, dice, earlier);
  expect(asked).toBe(faces.length);
  return encounter;
}
