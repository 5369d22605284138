import * as fc from "fast-check";
import { expect, test } from "vitest";
import { loadStock } from "../../../scripts/stock.ts";
import { seededDice } from "../../../src/engine/dice/dice.ts";
import { Ground } from "../../../src/engine/battle/ground.ts";
import { layBattlefield, wallsOf } from "../../../src/engine/encounters/battlefield/battlefield.ts";
import { openingRange } from "../../../src/engine/encounters/battlefield/deployment.ts";
import { apart } from "../../../src/engine/encounters/battlefield/outlines.ts";
import { paintBattlefield } from "../../../src/engine/encounters/battlefield/paint.ts";
import { CONTACTS, EDGES, edgesOf } from "../../../src/engine/encounters/response.ts";
import { SCENARIOS } from "../../../src/engine/encounters/scenario.ts";
import { DEFAULT_RULES, rulesWith } from "../../../src/engine/rules/rules.ts";
import { TERRAINS } from "../../../src/engine/sector/location.ts";
import { entryNamed } from "../../../src/engine/stock/stock.ts";

const fightOf = (scenario, contact = "Balance", edge = "Deployment") => ({
  scenario,
  contact,
  edges: edgesOf(contact, edge),
});
const lay = (terrain, fight, counts = { own: 3, met: 3 }, range = 16, seed = "field") =>
  layBattlefield({ terrain, fight, counts, range }, DEFAULT_RULES, seededDice(seed));

const count = fc.integer({ min: 1, max: 30 });
const anyFight = fc.tuple(fc.constantFrom(...SCENARIOS), fc.constantFrom(...CONTACTS), fc.constantFrom(...EDGES));
const anyField = fc
  .tuple(fc.constantFrom(...TERRAINS), anyFight, count, count, fc.integer({ min: 4, max: 30 }), fc.string())
  .map(([terrain, fight, own, met, range, seed]) => lay(terrain, fightOf(...fight), { own, met }, range, seed));
const placesOn = ({ posts }) => [...posts.own, ...posts.met].map(({ at }) => at);

function distanceTo([x, y], [[fromX, fromY], [toX, toY]]) {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const share = Math.min(1, Math.max(0, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy)));
  return Math.hypot(x - fromX - share * dx, y - fromY - share * dy);
}

/** Floods the field in half-inch steps, keeping clear of every wall. */
function reachableFrom(start, field) {
  const walls = wallsOf(field).map(({ line }) => line);
  const seen = new Set([`${start}`]);
  const open = [start];
  for (const [x, y] of open) {
    for (const next of [
      [x + 0.5, y],
      [x - 0.5, y],
      [x, y + 0.5],
      [x, y - 0.5],
    ]) {
      if (seen.has(String(next)) || next[0] < 0 || next[1] < 0 || next[0] > field.width || next[1] > field.height)
        continue;
      seen.add(String(next));
      if (walls.every((wall) => distanceTo(next, wall) > 0.3)) open.push(next);
    }
  }
  return new Set(open.map(String));
}

test("every unit stands on the field, clear of walls and of other units, and all paint is on the field", async () => {
  await fc.assert(
    fc.property(anyField, (field) => {
      const places = placesOn(field);
      const isWithin = ([x, y]) => x >= 1 && y >= 1 && x <= field.width - 1 && y <= field.height - 1;
      expect(places.every(isWithin)).toBe(true);
      expect(
        Math.min(...places.flatMap((at, index) => places.slice(index + 1).map((other) => apart(at, other)))),
      ).toBeGreaterThanOrEqual(4);
      expect(wallsOf(field).every(({ line }) => places.every((at) => distanceTo(at, line) >= 1))).toBe(true);
      const { shapes, width, height } = paintBattlefield(field, String, seededDice("paint"));
      const painted = shapes.flatMap((shape) => shape.points ?? [shape.at]);
      expect(painted.filter(([x, y]) => !(x >= 0 && y >= 0 && x <= width && y <= height))).toEqual([]);
    }),
    { seed: 1, numRuns: 120 },
  );
});

test("every unit can walk to every other", async () => {
  await fc.assert(
    fc.property(anyField, (field) => {
      const places = placesOn(field);
      const reached = reachableFrom(places[0], field);
      expect(places.filter((at) => !reached.has(`${at}`))).toEqual([]);
    }),
    { seed: 2, numRuns: 8 },
  );
});

test("terrain sets what stands on the field, and how thickly", () => {
  const [jungle, plains, urban] = ["Jungle", "Plains", "Urban"].map((terrain) => lay(terrain, fightOf("Meeting")));
  expect(jungle.obstacles.length).toBeGreaterThan(2 * plains.obstacles.length);
  expect(new Set(urban.obstacles.map(({ kind }) => kind))).toEqual(new Set(["building"]));
  expect(lay("Corridors", fightOf("Meeting")).interior.rooms.length).toBeGreaterThan(5);
});

test("a raid's defenders are indoors, and its raiders are not", () => {
  const { posts, interior } = lay("Forest", fightOf("Raid"), { own: 4, met: 12 });
  const isIndoors = ({ at: [x, y] }) =>
    interior.rooms.some((room) => x > room.left && x < room.right && y > room.top && y < room.bottom);
  expect([posts.met.every(isIndoors), posts.own.some(isIndoors)]).toEqual([true, false]);
});

test("a dug-in position has heavy cover, and the deployment advantage light", () => {
  const engagement = {
    terrain: "Plains",
    fight: fightOf("Assault", "Advantage"),
    counts: { own: 1, met: 1 },
    range: 12,
  };
  const field = layBattlefield(engagement, rulesWith({ "setUp.density": 0 }), seededDice("bare"));
  const point = ([x, y]) => ({ x, y });
  const barriers = wallsOf(field).map(({ line: [a, b], blocksSight }) => ({
    a: point(a),
    b: point(b),
    sight: blocksSight ? "blocked" : "clear",
    stopsMoves: true,
  }));
  const steps = (from, to) =>
    new Ground(barriers).sightline(point(from.at), point(to.at), DEFAULT_RULES.battle.touch).coverSteps;
  const [[own], [met]] = [field.posts.own, field.posts.met];
  expect([steps(own, met), steps(met, own)]).toEqual([2, 1]);
});

test("the deployment advantage opens the fight at its own best range", () => {
  const { units } = loadStock();
  const sides = { own: [entryNamed(units, "Terran squad").system], met: [entryNamed(units, "Garm pack").system] };
  const rangeOn = (contact) => openingRange(fightOf("Meeting", contact), sides, DEFAULT_RULES);
  expect(["Balance", "Advantage", "Ambushed"].map(rangeOn)).toEqual([16, 12, 8]);
});
