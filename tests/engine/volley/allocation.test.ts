import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededDice } from "../../../src/engine/dice/dice.ts";
import { meanOf } from "../../../src/engine/dice/distribution.ts";
import { allocateDamage } from "../../../src/engine/volley/allocation.ts";
import { rollAttack, totalDamage } from "../../../src/engine/volley/attack.ts";
import { volleyOdds } from "../../../src/engine/volley/odds.ts";
import { orderWithPicks } from "../../../src/engine/volley/targets.ts";
import { anySkirmish, unitOf, volleyOf } from "./skirmish.ts";

const armedWith = (...keywords) => unitOf(...keywords.map((each) => ({ weapons: [{ keywords: each }] })));
const indexes = (targets) => targets.map(({ index }) => index);

function allocate(damage, attacker, defender, options = {}) {
  const { plan, orders } = volleyOf(attacker, defender, options);
  const { tests, absorbed } = allocateDamage(damage, plan.tiers, orders);
  return { tested: indexes(tests), absorbed };
}

describe("Damage", () => {
  test.for([
    [0, [], 0],
    [2, [], 2],
    [3, [0], 0],
    [8, [0, 1], 2],
    [9, [0, 1, 0], 0],
  ] as const)("of %i on two figures of Protection 3 tests %j", ([damage, tested, absorbed]) => {
    expect(allocate([damage], armedWith({}), unitOf({ count: 2, protection: 3 }))).toEqual({ tested, absorbed });
  });

  test("that cannot saturate the next figure is absorbed, even with a softer figure behind it", () => {
    const defender = unitOf({ protection: 5 }, { protection: 1 });
    expect(allocate([4], armedWith({}), defender)).toEqual({ tested: [], absorbed: 4 });
  });

  test("passes over eliminated figures", () => {
    const defender = unitOf({ members: [{ out: true }, {}, { wounds: 1 }] });
    const { plan, orders } = volleyOf(armedWith({}), defender);
    expect(allocateDamage([2], plan.tiers, orders).tests.map(({ member }) => member)).toEqual([1, 1]);
  });

  test("left over from a Piercing tier carries on against full Protection", () => {
    const attacker = armedWith({}, { piercing: 2 });
    expect(allocate([3, 3], attacker, unitOf({ count: 3, protection: 4 }))).toEqual({ tested: [0, 1], absorbed: 0 });
  });
});

describe("Precise Damage", () => {
  const attacker = armedWith({}, { precise: true });
  const defender = unitOf({ count: 2, protection: 2 }, { role: "officer", protection: 2 });
  const options = { allocation: "defender" };

  test("goes first, to the figure that the attacker wants", () => {
    expect(allocate([2, 2], attacker, defender, options).tested).toEqual([2, 0]);
  });

  test("leaves its figure saturated until the pass is over", () => {
    expect(allocate([2, 10], attacker, defender, options).tested).toEqual([2, 0, 1, 0, 1, 2]);
  });

  test("keeps its leftover out of the ordinary pool", () => {
    expect(allocate([1, 1], attacker, defender, options)).toEqual({ tested: [], absorbed: 2 });
  });
});

describe("the suggested order", () => {
  const rifles = unitOf({ count: 6, weapons: [{ coverage: 4, lethality: 3 }] });
  const pack = unitOf({ count: 12, protection: 2 }, { count: 3, hp: 2, toughness: 4, protection: 2 });
  const losses = (allocation) => meanOf(volleyOdds(volleyOf(rifles, pack, { allocation }), pack).eliminated);

  test("puts the alphas in front for the defender, as the overview's player does", () => {
    expect(indexes(volleyOf(rifles, pack, { allocation: "defender" }).orders.ordinary).slice(0, 4)).toEqual([
      12, 13, 14, 0,
    ]);
  });

  test("costs the defender less than the attacker's does", () => {
    expect(losses("defender")).toBeLessThan(losses("attacker") - 1);
  });

  test("shields a leader on their last HP", () => {
    const squad = unitOf({ role: "leader", hp: 3, members: [{ wounds: 2 }] }, { count: 2 });
    expect(indexes(volleyOf(rifles, squad, { allocation: "defender" }).orders.ordinary)).toEqual([1, 2, 0]);
  });

  test("follows a player's picks, ignoring repeats and strangers", () => {
    const { targets } = volleyOf(rifles, unitOf({ count: 4 }));
    expect(indexes(orderWithPicks(targets, [2, 99, 0, 2]))).toEqual([2, 0, 1, 3]);
  });
});

/** The rule as it is played at a table: a point at a time, on the first figure that is not yet saturated. */
function allocateByHand(damage, tiers, orders) {
  const tested: number[] = [];
  const saturated = new Set();
  for (const precise of [true, false]) {
    const order = precise ? orders.precise : orders.ordinary;
    let held = 0;
    for (const [index, tier] of tiers.entries()) {
      for (let point = 0; tier.precise === precise && point <= damage[index]; point++) {
        if (point > 0) held++;
        let next = order.find((target) => !saturated.has(target));
        while (next && held >= tier.protection[next.group]) {
          held -= tier.protection[next.group];
          tested.push(next.index);
          if (saturated.add(next).size === order.length) saturated.clear();
          next = order.find((target) => !saturated.has(target));
        }
      }
    }
  }
  return tested;
}

describe("any allocation", () => {
  const anyAllocation = fc
    .tuple(anySkirmish({ kinds: 4, attackers: 5, coverage: 6, defenders: 4 }), fc.string())
    .map(([{ volley }, seed]) => {
      const { damage } = rollAttack(volley.plan, seededDice(seed));
      return { ...volley, damage, ...allocateDamage(damage, volley.plan.tiers, volley.orders) };
    });
  const check = (property) => fc.assert(fc.property(anyAllocation, property), { seed: 1, numRuns: 400 });

  test("is the one that a player reaches a point at a time", () =>
    check(({ damage, plan, orders, tests }) => {
      expect(indexes(tests)).toEqual(allocateByHand(damage, plan.tiers, orders));
    }));

  test("tests every figure once before any twice", () =>
    check(({ targets, tests }) => {
      for (let start = 0; start < tests.length; start += targets.length) {
        const pass = tests.slice(start, start + targets.length);
        expect(new Set(pass).size).toBe(pass.length);
      }
    }));

  test("spends or absorbs each point of Damage", () =>
    check(({ damage, plan, tests, preciseTests, absorbed }) => {
      const costs = tests.map(({ group }, index) =>
        plan.tiers.filter(({ precise }) => precise === index < preciseTests).map(({ protection }) => protection[group]),
      );
      const spent = totalDamage(damage) - absorbed;
      expect(spent).toBeGreaterThanOrEqual(totalDamage(costs.map((cost) => Math.min(...cost))));
      expect(spent).toBeLessThanOrEqual(totalDamage(costs.map((cost) => Math.max(...cost))));
    }));
});
