import { describe, expect, test } from "vitest";
import { seededDice } from "../../../src/engine/dice/dice.ts";
import { readVolleyFile } from "../../../src/engine/files/volley-file.ts";
import { DEFAULT_RULES, rulesWith } from "../../../src/engine/rules/rules.ts";
import { protectionOf } from "../../../src/engine/units/profile.ts";
import { strengthOf } from "../../../src/engine/units/unit.ts";
import { faultsOf } from "./faults.ts";
import { STOCK } from "./small-stock.ts";

const read = (text, rules = DEFAULT_RULES) => readVolleyFile(text, STOCK, rules);
/** The figure stands at line 4, column 7. */
const against = (figure) => `attacker: Sniper team\ndefender:\n  figures:\n    - ${figure}\n`;
const groupFrom = (figure, rules = DEFAULT_RULES) => read(against(figure), rules).defender.unit.groups[0];

describe("a figure", () => {
  test("is one Terran unless it says otherwise, under the house rules in force", () => {
    expect(groupFrom("{ name: 007 }")).toMatchObject({
      name: "007",
      scores: DEFAULT_RULES.terran,
      members: [{ wounds: 0 }],
    });
    expect(groupFrom("{ name: A, grit: }", rulesWith({ "terran.grit": 9 })).scores.grit).toBe(9);
  });

  test("reads any letter case, abbreviations, signs and inches", () => {
    expect(
      groupFrom(`{ NAME: A, Tgh: +3, ACC: "−1", Hit Points: 2, speed: 9", Role: OFFICER, Traits: Psion }`),
    ).toMatchObject({
      role: "officer",
      traits: ["psion"],
      scores: { toughness: 3, accuracy: -1, hp: 2, speed: 9 },
    });
  });

  test("starts from stock, and its own keys win", () => {
    const group = groupFrom("{ use: sniper, count: 3, hp: 2, protection: 1 }");
    expect(group).toMatchObject({ name: "Sniper", scores: { grit: 5, hp: 2 }, weapons: [{ name: "Long rifle" }] });
    expect([group.members.length, protectionOf(group)]).toEqual([3, 1]);
    expect(protectionOf(groupFrom("Sniper"))).toBe(3);
  });

  test("may start wounded", () => {
    expect(strengthOf(read(against("{ count: 2, hp: 3, wounds: 1 }")).defender.unit)).toBe(4);
  });

  test.each([
    ["long RIFLE", { name: "Long rifle", accuracy: 2, coverage: 5, keywords: { precise: true } }],
    ["{ name: long rifle, coverage: 1 }", { name: "Long rifle", coverage: 1, lethality: 7 }],
    [
      "{ use: Long rifle, name: Old Faithful, keywords: [] }",
      { name: "Old Faithful", lethality: 7, keywords: { precise: false } },
    ],
    ["{ name: Long rifle, COV: 2, LTH: 3 }", { accuracy: 0, coverage: 2, keywords: { precise: false } }],
    [
      "{ cov: 1, lth: 1, keywords: [Precise, piercing 2, Anti-ship] }",
      { keywords: { precise: true, piercing: 2, antiShip: true } },
    ],
  ])("carries the weapon %s", (weapon, expected) => {
    expect(groupFrom(`{ weapon: ${weapon} }`).weapons).toMatchObject([expected]);
  });

  test.each([
    ["{ toughnes: 3 }", "4:9 UnknownKey"],
    ["{ hp: 1, HP: 2 }", "4:16 RepeatedKey"],
    ["{ hp: 1, hp: 2 }", "4:16 RepeatedKey"],
    ["{ hp: many }", "4:13 NotNumber"],
    ["{ hp: 1.5 }", "4:13 NotWhole"],
    ["{ hp: 0 }", "4:13 OutOfRange"],
    ["{ hp: [1] }", "4:13 NotSingle"],
    ["{ count: 1.000 }", "4:16 AmbiguousNumber"],
    ["{ count: 5001 }", "4:16 OutOfRange"],
    ["{ count: 5000 }\n    - { count: 1 }", "5:7 UnitTooLarge"],
    ["{ role: king }", "4:15 NotChoice"],
    ["{ use: Snipper }", "4:14 NotInStock"],
    ["{ weapon: { name: Stick } }", "4:25 NotInStockOrComplete"],
    ["{ weapon: { coverage: 2 } }", "4:17 MissingKey"],
    ["{ weapon: { use: Long rifle, keywords: [Piercing] } }", "4:47 KeywordNeedsNumber"],
    ["{ weapon: { use: Long rifle, keywords: [Heavy 2] } }", "4:47 KeywordTakesNoNumber"],
    ["{ weapon: { use: Long rifle, keywords: [Shiny] } }", "4:47 NotChoice"],
    ["{ __proto__: 1 }", "4:9 UnknownKey"],
    ["*nobody", "4:7 UnknownAlias"],
    ["&loop { <<: *loop }", "4:19 CircularAlias"],
  ])("%s is refused as %s", (figure, fault) => {
    expect(faultsOf(() => read(against(figure)))).toEqual([fault]);
  });

  test("with an unknown key is told the nearest", () => {
    expect(() => read(against("{ Toughnes: 3 }"))).toThrow(/"nearest":"toughness"/);
  });
});

describe("a volley file", () => {
  test("has the stated defaults", () => {
    expect(read(against("Sniper"))).toMatchObject({
      allocation: "defender",
      situation: { mode: "standard", cover: "none" },
      attacker: { name: "Sniper team", unit: { faction: "Independents" } },
      defender: { unit: { scouted: true } },
    });
  });

  test("may be JSON", () => {
    const text = JSON.stringify(
      { Attacker: "Sniper team", Defender: { use: "Sniper team", scouted: false }, Cover: "Heavy" },
      null,
      "\t",
    );
    expect(read(text)).toMatchObject({ situation: { cover: "heavy" }, defender: { unit: { scouted: false } } });
  });

  test("shares figures by anchor and merge key, and places a fault at the anchor", () => {
    const { groups } = read(against("&a { hp: 2, grit: 1 }\n    - *a\n    - { <<: *a, hp: 3 }")).defender.unit;
    expect(groups.map(({ scores }) => [scores.hp, scores.grit])).toEqual([
      [2, 1],
      [2, 1],
      [3, 1],
    ]);
    expect(faultsOf(() => read("defender: &u { figures: [{ hp: x }] }\nattacker: *u"))).toEqual(["1:32 NotNumber"]);
  });

  test.each([
    ["lists", (alias) => `[${Array(9).fill(alias).join()}]`],
    ["merge keys", (alias) => `{ <<: [${Array(9).fill(alias).join()}] }`],
  ])("cannot expand without end through %s", (_, nest) => {
    const levels = Array.from({ length: 12 }, (_level, at) => `a${at + 1}: &a${at + 1} ${nest(`*a${at}`)}`);
    expect(faultsOf(() => read(["a0: &a0 { x: 1 }", ...levels].join("\n")))).toEqual(["1:1 TooManyAliases"]);
  });

  test("names figures that cannot attack", () => {
    const { idle } = read("attacker: { figures: [Sniper, { name: Cook }] }\ndefender: Sniper team");
    expect(idle).toEqual([{ name: "Cook", reason: "unarmed" }]);
  });

  test("takes hand-rolled faces for some steps, and says when a list is the wrong length", () => {
    const roll = (dice) => read(`${against("Sniper")}dice: ${dice}`).roll(seededDice("a"));
    expect(roll("{ accuracy: 1 10 }").attack).toMatchObject({ hits: 1, lethalityDice: 5 });
    expect(faultsOf(() => roll("{ accuracy: [1] }"))).toEqual(["5:7 FaceCount.accuracy"]);
    expect(faultsOf(() => roll("{ accuracy: [1, 11] }"))).toEqual(["5:23 OutOfRange"]);
  });

  test.each([
    [" \n", "1:1 Empty"],
    ["- a", "1:1 NotKeys"],
    ["attacker: [", "1:12 Syntax"],
    ["a: 1\n---\nb: 2", "2:1 SeveralDocuments"],
    ["attacker: Sniper team", "1:1 MissingKey"],
    ["attacker: Sniper team\ndefender: { figures: [] }", "2:1 NoFigures"],
    ["future: 1\nformat: 2", "2:9 NewerFormat"],
    [`${against("Sniper")}range: 13"`, "1:1 NoAttack.range"],
    [`${against("Sniper")}scouted: perhaps`, "5:10 NotFlag"],
  ])("%j is refused as %s", (text, fault) => {
    expect(faultsOf(() => read(text))).toEqual([fault]);
  });
});
