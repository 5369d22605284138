import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededDice } from "../../../src/engine/dice/dice.ts";
import { HandDice } from "../../../src/engine/dice/hand-dice.ts";
import { rulesWith } from "../../../src/engine/rules/rules.ts";
import { figuresLeft, strengthOf } from "../../../src/engine/units/unit.ts";
import { applyCasualties, rollCasualties } from "../../../src/engine/volley/casualties.ts";
import { rollVolley, type VolleyLog } from "../../../src/engine/volley/volley.ts";
import { anySkirmish, unitOf, volleyOf } from "./skirmish.ts";

const tens = { roll: () => 10 };

describe("Protection 3 with a frontal shield of 2", () => {
  const defender = unitOf({ armor: { protection: 3 }, gear: [{ effect: "shield", value: 2 }] });

  test.for([
    [{}, {}, 5],
    [{}, { cover: "light" }, 6],
    [{}, { cover: "heavy" }, 7],
    [{}, { protectionBonus: 1 }, 6],
    [{}, { flanking: true }, 3],
    [{}, { mode: "assault" }, 3],
    [{ blast: true }, { cover: "heavy" }, 5],
    [{ incendiary: true }, { cover: "heavy" }, 5],
    [{ psionic: true }, { cover: "heavy" }, 3],
    [{ piercing: 2 }, { cover: "light" }, 4],
    [{ piercing: 9 }, {}, 1],
  ] as const)("against %j in %j is %i", ([keywords, situation, protection]) => {
    const { tiers } = volleyOf(unitOf({ weapons: [{ keywords }] }), defender, situation).plan;
    expect(tiers).toEqual([{ precise: false, protection: [protection] }]);
  });
});

describe("an attack", () => {
  const attacker = unitOf(
    { count: 2, weapons: [{ coverage: 4, lethality: 3 }] },
    { weapons: [{ coverage: 6, lethality: 6 }] },
    { accuracy: 2, weapons: [{ coverage: 1, lethality: 3 }] },
  );

  test("rolls one pool for each Lethality, into one Damage Pool", () => {
    const log: VolleyLog = { throws: [], tests: [] };
    const { attack } = rollVolley(volleyOf(attacker, unitOf({})), tens, log);
    const pools = log.throws.filter(({ step }) => step === "lethality").map(({ need, faces }) => [faces.length, need]);
    expect(pools).toEqual([
      [9, 7],
      [6, 4],
    ]);
    expect(attack).toEqual({ hits: 4, lethalityDice: 15, damage: [15] });
  });

  test("in an Assault doubles the Damage, and not the dice", () => {
    const { attack } = rollVolley(volleyOf(attacker, unitOf({}), { mode: "assault" }), tens);
    expect(attack).toEqual({ hits: 4, lethalityDice: 15, damage: [30] });
  });

  test("needs no tier for a keyword that changes nothing", () => {
    const mixed = unitOf({ weapons: [{}] }, { weapons: [{ keywords: { blast: true } }] });
    const tiersIn = (cover) => volleyOf(mixed, unitOf({ protection: 2 }), { cover }).plan.tiers;
    expect(tiersIn("none").map(({ protection }) => protection)).toEqual([[2]]);
    expect(tiersIn("heavy").map(({ protection }) => protection)).toEqual([[2], [4]]);
  });
});

describe("a figure with Toughness 2 and Grit 3", () => {
  function suffer(profile, tests, faces, options = {}) {
    const defender = unitOf({ toughness: 2, grit: 3, ...profile });
    const { targets, rules } = volleyOf(unitOf(), defender, options);
    const dice = new HandDice({ wound: [], ...faces }, tens);
    const casualties = rollCasualties(Array(tests).fill(targets[0]), targets, dice, rules);
    dice.checkAllUsed();
    applyCasualties(defender, casualties);
    return { ...defender.groups[0]!.members[0], testsLost: casualties.testsLost };
  }

  test("holds on 8, and falls on 7 with no Wound roll at its last HP", () => {
    expect(suffer({}, 1, { toughness: [8] })).toMatchObject({ wounds: 0, out: false });
    expect(suffer({}, 1, { toughness: [7] })).toMatchObject({ wounds: 1, out: true });
  });

  test("with HP to spare fights on after a Wound roll of 3, but not of 2", () => {
    expect(suffer({ hp: 3 }, 1, { toughness: [1], wound: [3] })).toMatchObject({ wounds: 1, out: false });
    expect(suffer({ hp: 3 }, 1, { toughness: [1], wound: [2] })).toMatchObject({ wounds: 1, out: true });
  });

  test("adds wound gear to the Wound roll", () => {
    const harnessed = { hp: 3, gear: [{ effect: "wound", value: 1 }] };
    expect(suffer(harnessed, 1, { toughness: [1], wound: [2] })).toMatchObject({ out: false });
  });

  test("rolls no die for tests that come after its elimination", () => {
    expect(suffer({ hp: 2 }, 5, { toughness: [1, 1], wound: [9] })).toEqual({ wounds: 2, out: true, testsLost: 3 });
  });

  test("never loses more HP than it has", () => {
    const rules = rulesWith({ "casualties.hpPerFailure": 2 });
    expect(suffer({ hp: 3 }, 2, { toughness: [1, 1], wound: [9] }, { rules })).toMatchObject({ wounds: 3, out: true });
  });
});

test("any volley tells the same story with a log and without, and changes nothing until it is applied", async () => {
  const large = anySkirmish({ kinds: 4, attackers: 5, coverage: 6, defenders: 5 });
  await fc.assert(
    fc.property(large, fc.string(), ({ volley, defender }, seed) => {
      const before = structuredClone({ volley, defender });
      const log: VolleyLog = { throws: [], tests: [] };
      const result = rollVolley(volley, seededDice(seed), log);
      const { allocated, casualties } = result;
      expect(rollVolley(volley, seededDice(seed))).toEqual(result);
      expect({ volley, defender }).toEqual(before);
      expect(log.tests.length + casualties.testsLost).toBe(allocated.tests.length);
      expect(log.tests.filter(({ outcome }) => outcome !== "held")).toHaveLength(casualties.harms.length);

      applyCasualties(defender, casualties);
      const hpLost = casualties.harms.reduce((total, harm) => total + harm.hpLost, 0);
      expect(figuresLeft(defender)).toBe(figuresLeft(before.defender) - casualties.eliminated);
      expect(strengthOf(defender)).toBeLessThanOrEqual(strengthOf(before.defender) - hpLost);
    }),
    { seed: 1, numRuns: 200 },
  );
});
