import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_RULES } from "../../../src/engine/rules/rules.ts";
import { readRelayed } from "../../../src/engine/shared-war/check-entry.ts";
import { tableOfToken, tokenFor } from "../../../src/engine/shared-war/hub-terms.ts";
import { Merger } from "../../../src/engine/shared-war/merge.ts";
import { LAST_TURN } from "../../../src/engine/shared-war/order.ts";
import { playerView } from "../../../src/engine/war/discovery.ts";
import { table, WORLDS } from "./tables.ts";

const [WORLD] = WORLDS;
const raid = { type: "secLevelChanged", location: WORLD.id, by: -1, cause: "raid" };
const ENTRY = { format: 1, id: "Friday:a", table: "Friday", hour: 0, order: [0, 5, 1], relayed: true, events: [raid] };
const edit = (changes) => ({ type: "locationEdited", location: WORLD.id, changes });
const read = (changes) => readRelayed(JSON.stringify({ ...ENTRY, ...changes }), "Friday");

test.each([
  ["notOwn", { table: "Monday", id: "Monday:a" }],
  ["notOwn", { id: "Monday:a" }],
  ["notOwn", { events: [{ type: "undone", entry: "Monday:e0" }] }],
  ["private", { events: [{ type: "revealed", facts: ["x"] }] }],
  ["private", { events: [{ type: "rewarded", force: "Actor.a", isc: 1000 }] }],
  ["damaged", { relayed: undefined }],
  ["damaged", { events: [{ ...raid, by: "1" }] }],
  ["damaged", { events: [{ type: "invented" }] }],
  ["damaged", { events: [edit({ influenceCenters: [{ id: "c" }] })] }],
  ["newer", { format: 2 }],
  ["tooLarge", { events: [edit({ name: "x".repeat(2001) })] }],
  ["tooLarge", { events: [{ type: "hostingTaken", name: "Friday", term: 1e15 }] }],
  ["tooLarge", { padding: "x".repeat(8_000_000) }],
])("an entry is refused as %s (case %#)", (fault, changes) => {
  expect(read({})).toEqual(ENTRY);
  expect(() => read(changes)).toThrow(`Shared.entry.${fault}`);
});

test("a reader keeps the first version of an entry, and a merge refuses to choose", () => {
  const monday = table("Monday");
  const second = read({ events: [{ ...raid, by: -3 }] });
  monday.read([read({})]);
  expect([...monday.read([second])]).toEqual(["Friday"]);
  expect(monday.war().locations.get(WORLD.id).secLevel).toBe(WORLD.secLevel - 1);
  expect(() => new Merger().add(monday.entries).add([second])).toThrow("Shared.altered");
});

test("a guest cannot redraw the map, nor leave a Location without a Center", () => {
  const monday = table("Monday");
  monday.read([read({ events: [{ type: "locationRemoved", location: WORLD.id }, edit({ influenceCenters: [] })] })]);
  expect(monday.war().locations.get(WORLD.id)).toEqual(WORLD);
  expect(monday.war().sharing.collisions.map(({ kind }) => kind)).toEqual(["mapRefused", "mapRefused"]);
});

test("the highest place in the order does not disorder a table's later entries, or make them invalid", () => {
  const monday = table("Monday");
  monday.read([read({ order: [LAST_TURN, LAST_TURN, LAST_TURN], events: [] })]);
  for (let secLevel = 0; secLevel <= 10; secLevel++) monday.append([edit({ secLevel })]);
  expect(table("Sunday", monday).war().locations.get(WORLD.id).secLevel).toBe(10);
});

test("a table's name with its accents composed another way is refused, since it would count as a second table", () => {
  const name = "Frédé".normalize("NFD");
  const text = JSON.stringify({ ...ENTRY, table: name, id: `${name}:a` });
  expect(() => readRelayed(text, name)).toThrow("Shared.entry.damaged");
});

test("a table can play on after entries that name places, armies and factions that it has never heard of", async () => {
  const source = table("Friday");
  source.conquer(WORLD);
  source.advance(120);
  const real = source.dispatch().flatMap(({ events }) => events);
  const kinds = [...new Map(real.map((event) => [event.type, event])).values()];
  const armies = kinds.filter(({ type }) => ["armyMustered", "armyOrdered", "siegeBegun"].includes(type));
  const ours = armies.map((event) => ({ ...event, army: "ours", faction: "Crusaders" }));
  const raised = {
    type: "armyRaised",
    army: "ours",
    faction: "Crusaders",
    location: WORLD.id,
    strength: 2,
    cause: "referee",
  };
  const garbled = fc
    .tuple(fc.constantFrom(raised, ...kinds, ...ours), fc.nat(), fc.constantFrom("", "nowhere", "constructor"))
    .map(([event, index, text]) => {
      const fields = Object.keys(event).filter(
        (key) => typeof event[key] === "string" && !["type", "kind", "purpose"].includes(key),
      );
      return { ...event, [fields[index % fields.length]]: text };
    });
  await fc.assert(
    fc.property(fc.array(garbled, { maxLength: 8 }), (events) => {
      const monday = table("Monday");
      monday.read(
        [raised, ...events].map((event, line) => read({ id: `Friday:${line}`, order: [0, 5, line], events: [event] })),
      );
      monday.advance(35);
      expect(playerView(monday.war(), DEFAULT_RULES).hour).toBe(35 * 24);
    }),
    { numRuns: 150, seed: 6 },
  );
});

test("a token names its table", () => {
  const secret = "a".repeat(43);
  expect(tableOfToken(tokenFor("St. Ælfric's 100%", secret))).toBe("St. Ælfric's 100%");
  for (const token of ["", secret, `Friday.${secret.slice(1)}`, `%E0.${secret}`])
    expect(tableOfToken(token)).toBeUndefined();
});
