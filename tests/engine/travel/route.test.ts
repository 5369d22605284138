import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hexDistance, hexName } from "../../../src/engine/hex/hex.ts";
import { DEFAULT_RULES as RULES } from "../../../src/engine/rules/rules.ts";
import { weatherOn } from "../../../src/engine/sector/weather.ts";
import { evasionNeed } from "../../../src/engine/travel/evasion.ts";
import {
  fastestRoute,
  landedAt,
  planRoute,
  safestRoute,
  shortestRoute,
  withZonePicked,
} from "../../../src/engine/travel/route.ts";
import { plainTraveller, travellerOf } from "../../../src/engine/travel/traveller.ts";
import { unitSchema } from "../../../src/engine/units/unit.ts";
import { REDWOOD, STERRATA } from "../sector/examples.ts";

const tripOn = (location, from, bonus = 0, changes = {}) => ({
  location,
  from,
  traveller: { ...plainTraveller(bonus, RULES), ...changes },
  hour: 0,
  rules: RULES,
});
const needs = (bonus) => ["basic", "evasive", "rapid"].map((posture) => evasionNeed(posture, bonus, RULES));
const names = (legs) => legs.map(({ zone }) => hexName(zone)).join(" ");

describe("evasion", () => {
  test("Basic, Evasive and Rapid need 5+, 3+ and 7+", () => expect(needs(0)).toEqual([5, 3, 7]));
  test("a Small Force needs 4+, 2+ and 6+", () => expect(needs(1)).toEqual([4, 2, 6]));
  test("a Bold, Small Force needs 3+, 2+ and 5+, since nothing beats 2+", () => expect(needs(2)).toEqual([3, 2, 5]));
  test("a 10 always evades", () => expect(needs(-9)).toEqual([10, 10, 10]));

  test("Hunting always finds something, even in friendly territory", () => {
    const trip = tripOn({ ...REDWOOD, influence: "Independents" }, [1, 3], 9);
    const chanceIn = (posture) => planRoute(trip, [{ zone: [2, 3], posture }]).encounterChance;
    expect([chanceIn("hunting"), chanceIn("rapid")]).toEqual([1, 0]);
  });
});

test("on Redwood, [1, 3] to [2, 3] in Basic posture takes 4 hours at 5+", () => {
  const trip = tripOn(REDWOOD, [1, 3]);
  expect(planRoute(trip, shortestRoute(trip, [2, 3], "basic"))).toMatchObject({
    hours: 4,
    encounterChance: expect.closeTo(0.4),
    legs: [{ need: 5, secLevel: 2 }],
  });
});

describe("the ways into Sterrata", () => {
  const orbit = tripOn(STERRATA, null, 2);
  const wayFrom = (zone) => planRoute(orbit, landedAt(orbit, zone, [1, 1], "evasive"));

  test("C1 is two transits from the lab, and risks the craft", () => {
    expect(wayFrom([3, 1]).legs.map(({ secLevel, need }) => [secLevel, need])).toEqual([
      [2, 5],
      [3, 2],
      [4, 2],
    ]);
    expect(wayFrom([3, 1]).shotDownChance).toBeCloseTo(0.4 * 0.2);
  });

  test("A6 is five transits away, and its landing is free", () => {
    expect(names(wayFrom([1, 6]).legs)).toBe("A6 A5 A4 A3 A2 A1");
    expect(wayFrom([1, 6])).toMatchObject({
      hours: 42,
      shotDownChance: 0,
      encounterChance: expect.closeTo(0.40951, 9),
    });
  });

  test("the fastest plan lands on the lab, and the safest lands out of its reach", () => {
    const [fastest, safest] = [fastestRoute, safestRoute].map((route) => planRoute(orbit, route(orbit, [1, 1])));
    expect(fastest).toMatchObject({ hours: 2, shotDownChance: expect.closeTo(0.24) });
    expect(safest.shotDownChance).toBe(0);
    expect(safest.encounterChance).toBeLessThan(fastest.encounterChance);
    expect(safest.legs[1].threat.rank).toBeLessThan(fastest.legs[0].threat.rank);
  });
});

test("every route is a chain of neighbours that ends at its goal, and none is quicker than the fastest", async () => {
  const zone = fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 }));
  const holds = (from, goal, bonus) => {
    const trip = tripOn(REDWOOD, from, bonus);
    const [fastest, safest] = [fastestRoute(trip, goal), safestRoute(trip, goal)];
    for (const legs of [fastest, safest]) {
      const zones = [from, ...legs.map((leg) => leg.zone)];
      expect(zones.at(-1)).toEqual(goal);
      expect(legs.every((leg, index) => hexDistance(zones[index], leg.zone) === 1)).toBe(true);
    }
    expect(fastest).toHaveLength(hexDistance(from, goal));
    expect(planRoute(trip, fastest).hours).toBeLessThanOrEqual(planRoute(trip, safest).hours);
  };
  await fc.assert(fc.property(zone, zone, fc.integer({ min: -4, max: 5 }), holds), { seed: 1 });
});

test("picking a Zone lands there, then extends the route, and on the route cuts it short", () => {
  const trip = tripOn(STERRATA, null);
  const pick = (legs, zone) => withZonePicked(trip, legs, zone, "basic");
  const route = pick(pick([], [1, 6]), [1, 3]);
  expect([names(route), names(pick(route, [1, 5]))]).toEqual(["A6 A5 A4 A3", "A6 A5"]);
});

describe("transit time", () => {
  const hoursOn = (changes, traveller = {}, hour = 0) =>
    planRoute({ ...tripOn({ ...REDWOOD, ...changes }, [1, 3], 0, traveller), hour }, [
      { zone: [2, 3], posture: "basic" },
    ]).hours;

  test.each([
    ["High gravity", { gravity: "High" }, {}, 4.75],
    ["Low gravity", { gravity: "Low" }, {}, 3.5],
    ["vehicles", {}, { speed: 12 }, 2],
    ["mountains", { terrain: Array(10).fill("Mountains") }, {}, 8],
    ["agile troops in mountains", { terrain: Array(10).fill("Mountains") }, { agility: 8 }, 6],
    ["thin air without breathers", { atmosphere: "Thin" }, { unsealed: 1 }, 6],
    ["thin air with breathers", { atmosphere: "Thin" }, {}, 4],
  ])("%s", (_name, changes, traveller, hours) => {
    expect(hoursOn(changes, traveller)).toBe(hours);
  });

  test("weather", () => {
    const dayWith = (weather) =>
      [...Array(50).keys()].find((day) => weatherOn({ ...REDWOOD, climate: "Stormy" }, day) === weather);
    expect(
      ["clear", "rain", "storm"].map((weather) => hoursOn({ climate: "Stormy" }, {}, 24 * dayWith(weather))),
    ).toEqual([4, 5, 6]);
  });
});

describe("a Force's make-up", () => {
  const unit = (count, group, scale = "infantry") =>
    unitSchema.parse({ scale, groups: [{ ...group, members: Array(count).fill({}) }] });
  const of = (units, changes = {}) =>
    travellerOf({ faction: "Crusaders", sizeBonus: 1, resolve: 1, infamyLevel: 1, units, ...changes }, RULES);
  const squad = unit(10, { scores: { speed: 6 } });
  const truck = (capacity) => unit(1, { capacity, scores: { speed: 12 } }, "vehicle");

  test("size and Resolve add to evasion, and Infamy takes from it", () => {
    expect([1, 3, 4, 10].map((infamyLevel) => of([squad], { infamyLevel }).evasionBonus)).toEqual([2, 2, 1, -1]);
  });

  test("it rides only when all have seats", () => {
    expect(of([squad, truck(10)])).toMatchObject({ speed: 12, unsealed: 0 });
    expect(of([squad, truck(9)])).toMatchObject({ speed: 6, unsealed: 1 });
  });
});
