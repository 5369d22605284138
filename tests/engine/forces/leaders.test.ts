import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stacksIn } from "../../../src/engine/forces/armory.ts";
import { forceSchema } from "../../../src/engine/forces/force.ts";
import { highestInfamy, infamyLevel } from "../../../src/engine/forces/infamy.ts";
import { gainInfamy, giftsDue, raiseScore, takeGift, unspentPoints } from "../../../src/engine/forces/leaders.ts";
import { standingAt } from "../../../src/engine/forces/levels.ts";
import {
  blankDraft,
  buildCommand,
  kitChoices,
  readyMadeDraft,
  squadChoices,
} from "../../../src/engine/forces/new-leader.ts";
import { carriedBy } from "../../../src/engine/forces/pieces.ts";
import { sizeOf } from "../../../src/engine/forces/size.ts";
import { rulesWith } from "../../../src/engine/rules/rules.ts";
import { entryNamed } from "../../../src/engine/stock/stock.ts";
import { figureAsUnit } from "../../../src/engine/units/figure.ts";
import { LEADER_CLASSES } from "../../../src/engine/units/profile.ts";
import { addFigures } from "../../../src/engine/units/roster.ts";
import { figureCount } from "../../../src/engine/units/unit.ts";
import { canUsePsionics } from "../../../src/engine/volley/armament.ts";
import { company, emptyUnit, overruled, refusalOf, rollOf, rules, stock, terms } from "./company.ts";

const build = (leaderClass, choices = {}) =>
  buildCommand({ ...blankDraft(leaderClass, stock), ...choices }, 12.5, stock, rules);

describe("a new leader", () => {
  test.each(LEADER_CLASSES)("a ready-made %s is legal, with nine troops and one Atlantean item", (leaderClass) => {
    const { leader, squad, faults, lander } = build(leaderClass, readyMadeDraft(leaderClass, stock, rules));
    expect(faults).toEqual([]);
    expect(leader.scores).toEqual(stock.figures.find(({ system }) => system.leaderClass === leaderClass).system.scores);
    expect(figureCount(squad)).toBe(9);
    expect(carriedBy(leader).filter(({ thing }) => thing.atlantean)).toHaveLength(1);
    expect(lander.system.scale).toBe("ship");
  });

  test("a ready-made leader fits whatever points the rules give", () => {
    const mean = rulesWith({ "leader.scorePoints": 1 });
    expect(buildCommand(readyMadeDraft("hierophant", stock, mean), 0, stock, mean).faults).toEqual([]);
  });

  test("a Hierophant has the banner, Zealots and a Bold Force", () => {
    const { leader, squad, force } = build("hierophant");
    expect(leader.gear.map(({ effect }) => effect)).toEqual(["banner"]);
    expect(rollOf(squad)).toEqual(["9 Zealot"]);
    expect(force).toMatchObject({ resolve: 1, isc: 200, restingSince: 12 });
  });

  test("an Armacogitar and his three psions each have a crystal", () => {
    const { leader, squad } = build("armacogitar");
    expect(rollOf(squad)).toEqual(["3 Psion", "6 Soldier"]);
    expect([leader, ...squad.groups].map(canUsePsionics)).toEqual([true, true, false]);
  });

  test.each([
    ["Draft.points", { raised: ["grit", "agility", "strength", "presence"] }],
    ["Draft.oneScore", { raised: ["grit", "grit", "grit"] }],
    ["Draft.places", { specialists: Array(10).fill("Scout") }],
    ["SpecialistLimit", { specialists: Array(3).fill("Medic") }],
    ["HeavyLimit", { weapon: "Machine gun", specialists: ["Gunner", "Gunner"] }],
  ])("a draft is faulted for %s", (code, choices) => {
    expect(build("hierophant", choices).faults.map((fault) => fault.code)).toEqual([code]);
  });

  test.each([
    { weapon: "Sunspear" },
    { weapon: "Mind lance" },
    { gift: { type: "gear", name: "Shielding banner" } },
    { specialists: ["Psion"] },
    { specialists: ["Battle tank"] },
  ])("a Warthane cannot choose %j", (choices) => {
    expect(refusalOf(() => build("warthane", choices))).toBe("NotOffered");
  });

  test("any draft that passes leaves ISC that add up, and the stock as it was", async () => {
    const before = structuredClone(stock);
    const named = (slot) => fc.constantFrom("", ...kitChoices(slot, stock).map(({ thing }) => thing.name));
    const specialists = fc.array(fc.constantFrom(...squadChoices(stock).map(({ name }) => name)), { maxLength: 9 });
    const choices = fc.record({
      weapon: named("weapon"),
      sidearm: named("sidearm"),
      armor: named("armor"),
      gear: named("gear"),
      specialists,
    });
    await fc.assert(
      fc.property(fc.constantFrom(...LEADER_CLASSES), choices, (leaderClass, chosen) => {
        const { force, spent, faults, squad } = build(leaderClass, chosen);
        expect(forceSchema.parse(force)).toEqual(force);
        expect(faults.length > 0 || (force.isc + spent === 200 && figureCount(squad) === 9)).toBe(true);
      }),
      { seed: 1 },
    );
    expect(stock).toEqual(before);
  });
});

describe("Infamy", () => {
  test.each([
    [0, 1],
    [99, 1],
    [100, 2],
    [299, 2],
    [300, 3],
    [4500, 10],
    [1e9, 10],
  ])("%i points is level %i", (points, level) => {
    expect(infamyLevel(points, rules)).toBe(level);
  });

  test("a Force is as infamous as its greatest leader", () => {
    expect(highestInfamy([company("warthane", 300).squad, company().squad], rules)).toBe(3);
    expect(highestInfamy([emptyUnit()], rules)).toBe(0);
  });

  test("each class leads the others in its own way at every level", () => {
    for (let level = 1; level <= 10; level++) {
      const [hierophant, warthane, armacogitar] = LEADER_CLASSES.map((name) => standingAt(name, level, rules));
      expect(hierophant.musterDice).toBeGreaterThan(warthane.musterDice);
      expect(warthane.specialists).toBeGreaterThan(hierophant.specialists);
      expect([hierophant.psions, warthane.psions, armacogitar.psions > 0]).toEqual([0, 0, true]);
    }
  });

  test("level 4 brings a Hit Point", () => {
    const { group } = company().leader;
    expect(gainInfamy(group, 99, rules)).toBeUndefined();
    expect(gainInfamy(group, 501, rules)).toBe(4);
    expect(group.scores.hp).toBe(4);
  });

  test("points left over from the builder, and those of later levels, can be spent once", () => {
    const { leader } = company("warthane", 100);
    expect(unspentPoints(leader, rules)).toBe(4);
    for (const score of ["grit", "grit", "agility", "presence"]) raiseScore(leader, score, terms);
    expect(refusalOf(() => raiseScore(leader, "grit", terms))).toBe("NoPoints");
    expect(raiseScore(leader, "grit", overruled)).toBe(6);
  });

  test("a Warthane's gifts arm more each time", () => {
    const { force, leader } = company("warthane", 300);
    const take = () => takeGift(force, leader, { type: "weapon", name: "Sunspear" }, terms);
    expect(giftsDue(force, leader)).toBe(2);
    expect([take(), take(), refusalOf(take)]).toEqual([2, 3, "NoGift"]);
    expect(stacksIn(force)).toMatchObject([{ count: 5 }]);
  });
});

describe("size", () => {
  const troops = (count) => {
    const unit = emptyUnit();
    addFigures(unit, "Soldier", entryNamed(stock.figures, "Soldier").system, count);
    return unit;
  };
  const craft = (name) => figureAsUnit(name, entryNamed(stock.figures, name).system);

  test.each([
    [30, "verySmall", 2],
    [31, "small", 1],
    [60, "small", 1],
    [61, "medium", 0],
    [121, "large", -1],
    [241, "veryLarge", -2],
  ])("%i figures are %s", (count, sizeClass, bonus) => {
    expect(sizeOf([troops(count)], rules)).toMatchObject({ sizeClass, bonus });
  });

  test("a vehicle counts as a unit, and a ship does not", () => {
    expect(sizeOf([troops(5), troops(5), craft("Ground transport"), craft("Crusader lander")], rules).units).toBe(2);
  });
});
