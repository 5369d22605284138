import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededDice } from "../../../src/engine/dice/dice.ts";
import { meanOf } from "../../../src/engine/dice/distribution.ts";
import { isAtHalfStrength } from "../../../src/engine/units/unit.ts";
import { allocateDamage } from "../../../src/engine/volley/allocation.ts";
import { rollAttack, totalDamage } from "../../../src/engine/volley/attack.ts";
import { applyCasualties, rollCasualties } from "../../../src/engine/volley/casualties.ts";
import { damageOdds } from "../../../src/engine/volley/damage-odds.ts";
import { canGiveCasualtyOdds, volleyOdds } from "../../../src/engine/volley/odds.ts";
import { rollVolley } from "../../../src/engine/volley/volley.ts";
import { anySkirmish, unitOf, volleyOf } from "./skirmish.ts";

const total = (chances) => chances.reduce((sum, chance) => sum + chance, 0);

/** Plays `roll` with every sequence of faces. Faces that no test of a step tells apart are tried once, with their weight. */
function everyRoll(needsByStep: Record<string, number[]>, roll, count): void {
  const bands = Object.fromEntries(
    Object.entries(needsByStep).map(([step, needs]) => [step, [...new Set([1, ...needs, 11])].sort((a, b) => a - b)]),
  );
  const path: { band: number; last: number }[] = [];
  do {
    let [depth, chance] = [0, 1];
    const result = roll({
      roll(_sides, step) {
        const edges = bands[step]!;
        const { band } = (path[depth++] ??= { band: 0, last: edges.length - 2 });
        chance *= (edges[band + 1]! - edges[band]!) / 10;
        return edges[band];
      },
    });
    count(result, chance);
    while (path.length > 0 && path.at(-1)!.band++ === path.at(-1)!.last) path.pop();
  } while (path.length > 0);
}

function tallyFor({ volley, defender }) {
  const odds = { damage: [] as number[], eliminated: [] as number[], halfStrength: 0 };
  const count = (damage, casualties, chance) => {
    const groups = defender.groups.map((group) => ({ ...group, members: group.members.map((each) => ({ ...each })) }));
    const after = { ...defender, groups };
    applyCasualties(after, casualties);
    odds.damage[totalDamage(damage)] = (odds.damage[totalDamage(damage)] ?? 0) + chance;
    odds.eliminated[casualties.eliminated] = (odds.eliminated[casualties.eliminated] ?? 0) + chance;
    if (isAtHalfStrength(after, volley.rules)) odds.halfStrength += chance;
  };
  return { odds, count };
}

function enumerate(skirmish) {
  const { plan, targets, orders, rules } = skirmish.volley;
  const needs = {
    accuracy: plan.salvos.map(({ need }) => need),
    lethality: plan.pools.map(({ need }) => need),
    toughness: targets.map(({ toughnessNeed }) => toughnessNeed),
    wound: targets.map(({ woundNeed }) => woundNeed),
  };
  const attacks = new Map<string, number>();
  everyRoll(
    needs,
    (dice) => JSON.stringify(rollAttack(plan, dice).damage),
    (damage, chance) => attacks.set(damage, chance + (attacks.get(damage) ?? 0)),
  );
  const { odds, count } = tallyFor(skirmish);
  for (const [written, attackChance] of attacks) {
    const damage = JSON.parse(written);
    const { tests } = allocateDamage(damage, plan.tiers, orders);
    everyRoll(
      needs,
      (dice) => rollCasualties(tests, targets, dice, rules),
      (casualties, chance) => count(damage, casualties, attackChance * chance),
    );
  }
  return odds;
}

function expectOdds(exact, found, tolerance: (chance: number) => number): void {
  expect(found.damage.length).toBeLessThanOrEqual(exact.damage.length);
  expect(found.eliminated.length).toBeLessThanOrEqual(exact.eliminated.length);
  const pairs = ["damage", "eliminated"].flatMap((key) =>
    exact[key].map((chance, value) => [`${key} ${value}`, chance, found[key][value] ?? 0]),
  );
  pairs.push(["halfStrength", exact.halfStrength, found.halfStrength]);
  expect(pairs.filter(([, chance, seen]) => !(Math.abs(chance - seen) <= tolerance(chance)))).toEqual([]);
}

describe("exact odds", () => {
  test("equal a count of every way that the dice can fall", async () => {
    const small = anySkirmish({ kinds: 3, attackers: 1, coverage: 2, defenders: 2 }).filter(
      ({ volley: { plan } }) => total(plan.salvos.map(({ coverage }) => coverage)) * plan.multiplier <= 6,
    );
    await fc.assert(
      fc.property(small, (skirmish) => {
        expectOdds(volleyOdds(skirmish.volley, skirmish.defender), enumerate(skirmish), () => 1e-11);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test("match rolled volleys too large to count, over several tiers and passes", async () => {
    const runs = 6000;
    await fc.assert(
      fc.property(anySkirmish({ kinds: 4, attackers: 4, coverage: 5, defenders: 4 }), (skirmish) => {
        const dice = seededDice("odds");
        const { odds, count } = tallyFor(skirmish);
        for (let run = 0; run < runs; run++) {
          const { attack, casualties } = rollVolley(skirmish.volley, dice);
          count(attack.damage, casualties, 1 / runs);
        }
        const luck = (chance) => 5 * Math.sqrt(Math.abs(chance * (1 - chance)) / runs) + 2 / runs;
        expectOdds(volleyOdds(skirmish.volley, skirmish.defender), odds, luck);
      }),
      { seed: 1, numRuns: 80 },
    );
  });

  test("of Damage say nothing of the defender", () => {
    const attacker = unitOf({ count: 5, weapons: [{ coverage: 4, lethality: 3 }] });
    const against = (protection) => damageOdds(volleyOf(attacker, unitOf({ protection, count: protection })).plan);
    expect(against(1)).toEqual(against(9));
  });

  test("against a unit with nobody standing are certain", () => {
    const defender = unitOf({ members: [{ out: true }] });
    const odds = volleyOdds(volleyOf(unitOf({ weapons: [{}] }), defender), defender);
    expect(odds).toMatchObject({ eliminated: [1], halfStrength: 1 });
  });

  test("of a volley with no shooters are certain", () => {
    const defender = unitOf({ count: 2 });
    const odds = volleyOdds(volleyOf(unitOf(), defender), defender);
    expect(odds).toEqual({ damage: [1], eliminated: [1, 0, 0], halfStrength: 0 });
  });

  test.for([
    [2000, 5, true, true],
    [2001, 5, true, false],
    [2000, 50, false, true],
    [2001, 50, false, false],
  ] as const)(
    "for %i shooters at Coverage %i (Precise: %s) on 2,000 are offered: %s",
    ([count, coverage, precise, is]) => {
      const attacker = unitOf({ count, weapons: [{ coverage, keywords: { precise } }] });
      expect(canGiveCasualtyOdds(volleyOf(attacker, unitOf({ count: 2000 })))).toBe(is);
    },
  );

  test.for([1, 2000])("still sum to 1 when 2,000 rifles fire on %i", (count) => {
    const defender = unitOf({ count, protection: 3 });
    const attacker = unitOf({ count: 2000, weapons: [{ coverage: 4, lethality: 3 }] });
    const odds = volleyOdds(volleyOf(attacker, defender), defender);
    expect(meanOf(odds.damage)).toBeCloseTo(2000 * 0.7 * 4 * 0.4, 6);
    expect(total(odds.eliminated)).toBeCloseTo(1, 9);
    expect(meanOf(odds.eliminated)).toBeCloseTo(Math.min(count, ((2240 - 1) / 3) * 0.7), 4);
  });
});
