import { describe, expect, test } from "vitest";
import { loadStock } from "../../../scripts/stock.ts";
import { seededDice } from "../../../src/engine/dice/dice.ts";
import { createCreature, nativeWildlife } from "../../../src/engine/encounters/creature.ts";
import { CIVILIAN_ENTRIES, MILITARY_ENTRIES } from "../../../src/engine/encounters/faction-table.ts";
import { orderOfBattle, provisionalForce } from "../../../src/engine/encounters/provisional-force.ts";
import { DEFAULT_RULES, rulesWith } from "../../../src/engine/rules/rules.ts";
import { ATMOSPHERES, BIOSPHERES, GRAVITIES } from "../../../src/engine/sector/location.ts";
import { FACTIONS, fullStrengthOf, strengthOf, unitSchema } from "../../../src/engine/units/unit.ts";
import { REDWOOD, rolled } from "./redwood.ts";

const stock = loadStock();
const hpOf = (order) => order.reduce((total, { count, system }) => total + count * fullStrengthOf(system), 0);

describe.each([...FACTIONS, "Ommet League"])("%s", (faction) => {
  test("has a full order of battle for every entry", () => {
    for (const entry of [...MILITARY_ENTRIES, ...CIVILIAN_ENTRIES]) {
      const order = orderOfBattle(faction, entry, stock);
      expect(hpOf(order), entry).toBeGreaterThan(0);
      for (const { system } of order) expect(unitSchema.parse(system)).toMatchObject({ faction, provisional: true });
    }
  });

  test("grows stronger down the Faction Table", () => {
    const hp = MILITARY_ENTRIES.map((entry) => hpOf(orderOfBattle(faction, entry, stock)));
    expect(hp).toEqual(hp.toSorted((a, b) => a - b));
    expect(hp[0]).toBeLessThanOrEqual(9);
    expect(hp.at(-1)).toBeGreaterThan(100);
  });
});

test("a Crusader Battalion is the overview's spent SecLevel", () => {
  const counts = Object.fromEntries(
    orderOfBattle("Crusaders", "Battalion", stock).map(({ name, count }) => [name, count]),
  );
  expect(counts).toEqual({
    "Heavy weapons team": 4,
    "Technical team": 2,
    "Standard infantry squad": 8,
    "Assault infantry squad": 3,
    "Heavy infantry squad": 3,
    "Ground transport": 8,
  });
});

test("an Influence Center's High-Value Target stands with its garrison", () => {
  const target = provisionalForce(rolled([1, 1, 3, 4], { cause: "assault", zone: [3, 5] }), stock, []).at(-1);
  expect(target).toMatchObject({ name: "Governor Grond", count: 1 });
  expect(target.system.groups).toMatchObject([{ role: "officer", members: [{ out: false }] }]);
});

describe("the Creature Creator", () => {
  const everyHabitat = ["Planet", "Station"].flatMap((kind) =>
    BIOSPHERES.flatMap((biosphere) =>
      ATMOSPHERES.flatMap((atmosphere) =>
        GRAVITIES.map((gravity) => ({
          name: `${biosphere} ${atmosphere}`,
          class: kind,
          biosphere,
          atmosphere,
          gravity,
        })),
      ),
    ),
  );

  test("stocks every habitat with armed species, and nothing flies without air", () => {
    for (const habitat of everyHabitat) {
      const library = nativeWildlife(habitat, DEFAULT_RULES);
      expect(new Set(library.map(({ name }) => name)).size).toBe(3);
      const groups = library.flatMap(({ system }) => system.groups);
      expect(groups.map(({ weapons }) => weapons.length)).toEqual([1, 1, 1]);
      expect(habitat.atmosphere === "Null" && groups.some(({ traits }) => traits.includes("flying"))).toBe(false);
    }
  });

  test("gravity and air shape the same animal", () => {
    const on = (changes) =>
      createCreature({ ...REDWOOD, ...changes }, [], DEFAULT_RULES, { roll: () => 1 }).system.groups[0];
    expect(on({ gravity: "High" }).scores.toughness - on({ gravity: "Low" }).scores.toughness).toBe(2);
    expect(on({ atmosphere: "Toxic" }).weapons[0].keywords.piercing).toBe(1);
    expect(on({ biosphere: "Megafauna" }).scores.hp).toBeGreaterThan(2 * on({}).scores.hp);
  });

  test("repeats no name in a crowded library", () => {
    const names = nativeWildlife({ ...REDWOOD, biosphere: "Barren" }, rulesWith({ "wildlife.species": 10 })).map(
      ({ name }) => name,
    );
    const dice = seededDice("crowd");
    while (names.length < 100) names.push(createCreature(REDWOOD, names, DEFAULT_RULES, dice).name);
    expect(new Set(names).size).toBe(100);
  });

  test("a pack comes fresh from the library, and leaves it as it was", () => {
    const library = nativeWildlife(REDWOOD, DEFAULT_RULES);
    library[0].system.groups[0].members[0].out = true;
    const [pack] = provisionalForce(
      rolled([1, 5, 1, 10, 3, 4], { species: library.map(({ name }) => name) }),
      stock,
      library,
    );
    expect([pack.count, strengthOf(pack.system)]).toEqual([2, fullStrengthOf(pack.system)]);
    expect(library[0].system.provisional).toBe(false);
  });
});
