import * as fc from "fast-check";
import { expect, test } from "vitest";
import { copyOf, setAt, type Step } from "../../../src/engine/changes/changes.ts";
import { LIMITS } from "../../../src/engine/limits.ts";
import { repair } from "../../../src/engine/units/repair.ts";
import { unitSchema } from "../../../src/engine/units/unit.ts";
import { unitOf } from "../volley/skirmish.ts";

const sound = unitOf(
  { name: "Sergeant", traits: ["zealous", "charge"], weapons: [{ name: "Rifle" }], gear: [{ effect: "medic" }] },
  { name: "Soldier", count: 2 },
);
const stored = () => JSON.parse(JSON.stringify(sound));

test("sound data is left alone, and a partial update stays partial", () => {
  const [whole, partial] = [stored(), { resolve: 1 }];
  expect([repair(unitSchema, whole), repair(unitSchema, partial)]).toEqual([[], []]);
  expect([whole, partial]).toEqual([sound, { resolve: 1 }]);
});

test("a unit with HP “3 ”, no Toughness and an unknown faction is mended, and says how", () => {
  const data = { ...stored(), faction: "Moon cult" };
  data.groups[0].scores.hp = "3 ";
  delete data.groups[0].scores.toughness;
  expect(repair(unitSchema, data)).toEqual([
    { path: "groups.0.scores.hp", found: '"3 "', used: "3" },
    { path: "groups.0.scores.toughness", found: "", used: "2" },
  ]);
  const expected = { ...stored(), faction: "Moon cult" };
  expected.groups[0].scores.hp = 3;
  expect(data).toEqual(expected);
});

test.for([
  ["resolve", 7, 2],
  ["resolve", "-900", -2],
  ["resolve", 0.6, 1],
  ["resolve", "bold", 0],
  ["scale", " Vehicle", "vehicle"],
  ["scale", "titan", "infantry"],
  ["scouted", "yes", true],
  ["notes", 12, "12"],
  ["notes", null, ""],
] as const)("%s of %j becomes %j", ([key, found, used]) => {
  const data = { [key]: found };
  expect(repair(unitSchema, data)).toEqual([{ path: key, found: JSON.stringify(found), used: JSON.stringify(used) }]);
  expect(unitSchema.parse(data)[key]).toBe(used);
});

test("a number too large to be exact is brought within its limit", () => {
  const data = stored();
  data.groups[0].scores.hp = 1e21;
  repair(unitSchema, data);
  expect(data.groups[0].scores.hp).toBe(LIMITS.hp);
});

test("a bad element is dropped from a list, and its neighbours are mended in their own places", () => {
  const data = stored();
  data.groups[0].traits = ["sneaky", "Charge", "loud", "alpha"];
  data.groups = [null, ...data.groups];
  const repairs = repair(unitSchema, data);
  expect(data.groups.map(({ traits }) => traits)).toEqual([["charge", "alpha"], []]);
  expect(repairs.map(({ found, used }) => [found, used])).toEqual(
    expect.arrayContaining([
      ["null", ""],
      ['"sneaky"', ""],
      ['"Charge"', '"charge"'],
    ]),
  );
});

test("groups with no id or the same id are told apart", () => {
  const data = stored();
  data.groups.push(copyOf(data.groups[0]), { ...copyOf(data.groups[0]), id: "" });
  repair(unitSchema, data);
  expect(new Set(data.groups.map(({ id }) => id).filter(Boolean)).size).toBe(4);
  expect(data.groups[0].id).toBe(sound.groups[0]!.id);
});

function pathsIn(value: unknown, path: Step[]): Step[][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => {
    const childPath = [...path, Array.isArray(value) ? Number(key) : key];
    return [childPath, ...pathsIn(child, childPath)];
  });
}

test("any damage leaves valid data that needs no second repair", async () => {
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(undefined, "900", "-1e9", 2.5, [null], {}));
  const damage = fc.array(fc.tuple(fc.constantFrom(...pathsIn(sound, [])), junk), { minLength: 1, maxLength: 8 });
  await fc.assert(
    fc.property(damage, (blows) => {
      const data = stored();
      for (const [path, value] of blows) setAt(data, path, copyOf(value));
      repair(unitSchema, data);
      expect(unitSchema.safeParse(data).error).toBeUndefined();
      expect(repair(unitSchema, data)).toEqual([]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
