import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { meanOf } from "../../../src/engine/dice/distribution.ts";
import { readVolleyFile } from "../../../src/engine/files/volley-file.ts";
import { DEFAULT_RULES } from "../../../src/engine/rules/rules.ts";
import { figuresLeft, hpLeft, isAtHalfStrength, strengthOf } from "../../../src/engine/units/unit.ts";
import { totalDamage } from "../../../src/engine/volley/attack.ts";
import { applyCasualties } from "../../../src/engine/volley/casualties.ts";
import { volleyOdds } from "../../../src/engine/volley/odds.ts";
import { STOCK } from "../files/small-stock.ts";

const open = (name) => readVolleyFile(readFileSync(`examples/${name}.yaml`, "utf8"), STOCK, DEFAULT_RULES);
const noDice = { roll: () => expect.unreachable("the file gives every face") };

function play(name) {
  const file = open(name);
  const { attack, allocated, casualties } = file.roll(noDice);
  const { unit } = file.defender;
  applyCasualties(unit, casualties);
  return {
    hits: attack.hits,
    lethalityDice: attack.lethalityDice,
    damage: totalDamage(attack.damage),
    testedGroups: allocated.tests.map(({ group }) => group),
    absorbed: allocated.absorbed,
    eliminated: casualties.eliminated,
    figuresLeft: figuresLeft(unit),
    strength: strengthOf(unit),
    halfStrength: isAtHalfStrength(unit, DEFAULT_RULES),
    firstGroupHp: unit.groups[0]!.members.map((member) => hpLeft(unit.groups[0]!, member)),
  };
}

test("ten Terrans fire on fifteen Garm, as in the author's overview", () => {
  expect(play("garm-volley")).toEqual({
    hits: 6,
    lethalityDice: 18,
    damage: 13,
    testedGroups: [0, 0, 0, 1, 1, 1],
    absorbed: 1,
    eliminated: 3,
    figuresLeft: 12,
    strength: 13,
    halfStrength: false,
    firstGroupHp: [0, 1, 2],
  });
});

test("8 Damage against Protection 3 makes two Toughness tests, as in the author's overview", () => {
  expect(play("lone-soldier")).toMatchObject({
    damage: 8,
    testedGroups: [0, 0],
    absorbed: 2,
    eliminated: 0,
    strength: 2,
    halfStrength: false,
  });
});

test("mixed weapons against mixed armour have their stated odds", () => {
  const { volley, defender } = open("mixed-odds");
  const odds = volleyOdds(volley, defender.unit);
  expect(meanOf(odds.damage)).toBeCloseTo(9.76, 10);
  expect(odds.eliminated.map((chance) => +chance.toFixed(6))).toEqual([
    0.242358, 0.281393, 0.272985, 0.161545, 0.041719,
  ]);
  expect(odds.halfStrength).toBeCloseTo(0.383943, 6);
});
