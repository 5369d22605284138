import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Field } from "../../../src/engine/files/field.ts";
import { readRoster } from "../../../src/engine/files/read-roster.ts";
import { readUnit, writeUnit } from "../../../src/engine/files/unit-data.ts";
import { writeRoster } from "../../../src/engine/files/write-roster.ts";
import { DEFAULT_RULES } from "../../../src/engine/rules/rules.ts";
import { GEAR_EFFECTS } from "../../../src/engine/units/equipment.ts";
import { LEADER_CLASSES, ROLES, SCORES, TRAITS } from "../../../src/engine/units/profile.ts";
import { freshMembers, SCALES, unitSchema } from "../../../src/engine/units/unit.ts";
import { faultsOf } from "./faults.ts";
import { STOCK } from "./small-stock.ts";

const read = (text) => readRoster(text, STOCK, DEFAULT_RULES);
const HEADINGS = "Unit,Figure,Count,Toughness,Accuracy,Weapon,Coverage,Lethality,Range";
const CLEAN = `${HEADINGS}\nAlpha,Sergeant,1,4,5,Carbine,3,4,10\nAlpha,Trooper,8,3,4,Laser,4,3,12\nBeta,Scout,2,2,6,Pistol,2,2,6\n`;

describe("a roster", () => {
  test("gathers rows into units", () => {
    const sergeant = {
      name: "Sergeant",
      scores: { toughness: 4, accuracy: 5, hp: 1 },
      weapons: [{ name: "Carbine", coverage: 3, range: 10 }],
    };
    expect(read(CLEAN)).toMatchObject([
      { name: "Alpha", unit: { groups: [sergeant, { name: "Trooper", members: freshMembers(8) }] } },
      { name: "Beta", unit: { groups: [{ name: "Scout" }] } },
    ]);
  });

  test.each(
    Object.entries({
      semicolons: CLEAN.replaceAll(",", ";"),
      "a paste": CLEAN.replaceAll(",", "\t").trimEnd(),
      "a byte order mark and CRLF": `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`,
      "a title and empty rows": `sep=,\nOur army, March\n\n${CLEAN.replaceAll("\n", "\n,,,\n")}`,
      "empty columns": CLEAN.replaceAll(/^(.+)$/gm, ",$1,,"),
      abbreviations: CLEAN.replace(HEADINGS, "UNIT, figure ,Qty,TGH,ACC,weapon_name,COV,Weapon LTH,Range (in)"),
      "signs and inches": CLEAN.replace("4,5,Carbine,3,4,10", "+4,5.0,Carbine,3,'+4,10\""),
      "exponents and unseen characters": CLEAN.replace("Alpha,Trooper,8", "Alpha\0\u200B,Trooper,8E+00"),
      "merged unit cells": CLEAN.replace("Alpha,Trooper", ",Trooper"),
      "a unit's name on a row of its own": CLEAN.replace("Beta,", "Beta\n,"),
      "repeated headings": CLEAN.replace("Beta", `${HEADINGS}\nBeta`),
      "a unit's rows apart": `${CLEAN.replace(/Alpha,Trooper.*\n/, "")}ALPHA,Trooper,8,3,4,Laser,4,3,12`,
    }),
  )("reads the same with %s", (_, text) => {
    expect(read(text)).toEqual(read(CLEAN));
  });

  test("keeps a unit whole, whichever kind of space its name has in each row", () => {
    const units = read('Unit,Figure\nFirst Squad,A\nFirst\u00A0Squad,B\n"First\nSquad",C\nFirst  Squad,D');
    expect(units.map(({ name, unit }) => [name, unit.groups.length])).toEqual([["First Squad", 4]]);
  });

  test("keeps a column of remarks as the unit's notes", () => {
    const [{ unit }] = read("Unit,Figure,Remarks\nA,B,Painted red\nA,C,\nA,D,Painted red\nA,E,Owes 5 ISC");
    expect(unit.notes).toBe("Painted red\nOwes 5 ISC");
  });

  test("takes a second ACC as the weapon's", () => {
    const [group] = read("Unit,Figure,ACC,Weapon,ACC,COV,LTH\nA,Gunner,4,Gun,-1,8,3")[0].unit.groups;
    expect([group.scores.accuracy, group.weapons[0].accuracy]).toEqual([4, -1]);
  });

  test("finds equipment in stock, and adds more from rows with no figure", () => {
    const text =
      'Unit,Figure,Weapon,COV,LTH,Keywords,Armour,Gear\nA,B,long rifle,,,,Combat suit,-\n,,Axe,4,3,"Assault, Piercing 1",,Medkit';
    expect(read(text)[0].unit.groups).toMatchObject([
      {
        weapons: [{ lethality: 7 }, { keywords: { assault: true, piercing: 1 } }],
        armor: { protection: 3 },
        gear: [{ charges: 3 }],
      },
    ]);
  });

  test("names every bad row", () => {
    const rows = ["A,B,two", ",,,,,Axe,1,1", "A,C,1", "A,Smith, John,1,2,3,4,5,6,7", "A,D,1,,,Stick", "Total,,14"];
    expect(faultsOf(() => read([HEADINGS, ...rows].join("\n")))).toEqual([
      "2:3 NotNumber",
      "5:10 NoHeading",
      "6:6 NotInStockOrComplete",
      "7:1 EmptyCell",
    ]);
  });

  test.each([
    ["Dear diary", "1:1 NoHeadings"],
    [HEADINGS, "1:1 NoRows"],
    ["Unit,Figure,Cuont\nA,B,1", "1:3 UnknownColumn"],
    ["Unit,Figure,HP,hp\nA,B,1,2", "1:4 RepeatedKey"],
    ["Figure,HP\nB,1", "1:1 MissingColumn"],
    ["Unit,Figure\n,B", "2:1 EmptyCell"],
    ["Unit,Figure\nA,B\nPrinted on Monday", "3:1 NoFigures"],
    ['Unit,Figure\nA,B\nA,"C\nA,D', "3:1 BadQuote"],
    ["Unit,Figure,Weapon\nA,,Long rifle", "2:1 EmptyCell"],
    ["Unit,Figure,Faction\nA,B,garm\nA,C,Dhross", "3:3 Disagrees"],
    ["Unit,Figure,Count\nA,B,5000\nA,C,1\nA,D,1", "3:1 UnitTooLarge"],
  ])("%j is refused as %s", (text, fault) => {
    expect(faultsOf(() => read(text))).toEqual([fault]);
  });

  test("past a limit is refused once", () => {
    const army = Array.from({ length: 30 }, (_, index) => `U${index},B,5000`).join("\n");
    expect(faultsOf(() => read(`Unit,Figure,Count\n${army}`))).toEqual(["22:1 RosterTooLarge"]);
    expect(faultsOf(() => read(`Unit,Figure\n${"A,B\n".repeat(10_001)}`))).toEqual(["10002:1 TooManyRows"]);
  });
});

describe("an export", () => {
  const awkward = fc.constantFrom("=1+1", "'=x", "-", "@a", 'a,"b";c', "Éowyn 戦", "007", "Long rifle", "Unit");
  const name = fc.oneof(
    awkward,
    fc.string().map((text) => text.trim().replace(/ +/g, " ") || "A"),
  );
  const upTo = (max, min = 0) => fc.integer({ min, max });
  const goods = { name, cost: upTo(2000), atlantean: fc.boolean() };
  const keywords = fc.record({ precise: fc.boolean(), piercing: upTo(3), antiShip: fc.boolean() });
  const weapon = fc.record({
    ...goods,
    accuracy: upTo(3, -3),
    coverage: upTo(9),
    lethality: upTo(9, -2),
    range: upTo(99),
    charges: upTo(3),
    keywords,
  });
  const group = fc.record({
    name,
    role: fc.constantFrom(...ROLES),
    leaderClass: fc.constantFrom("none", ...LEADER_CLASSES),
    infamy: upTo(500),
    capacity: upTo(9),
    cost: upTo(9),
    scores: fc.record(Object.fromEntries(SCORES.map((score) => [score, upTo(9, 1)]))),
    traits: fc.subarray([...TRAITS]),
    weapons: fc.array(weapon, { maxLength: 3 }),
    armor: fc.option(fc.record({ ...goods, protection: upTo(5), speed: upTo(2, -2) }), { nil: undefined }),
    gear: fc.array(
      fc.record({ ...goods, effect: fc.constantFrom(...GEAR_EFFECTS), value: upTo(3), charges: upTo(3) }),
      { maxLength: 3 },
    ),
    members: upTo(4, 1).map(freshMembers),
  });
  const groups = fc.array(group, { minLength: 1, maxLength: 3 });
  const unit = fc.record({ faction: name, scale: fc.constantFrom(...SCALES), resolve: upTo(2, -2), groups });
  const namedUnit = fc.record({ name, unit: unit.map((source) => unitSchema.parse(source)) });
  const withoutIds = (named) => ({
    ...named,
    unit: { ...named.unit, scouted: false, groups: named.unit.groups.map((each) => ({ ...each, id: "" })) },
  });

  test("reads back equal", async () => {
    const roster = fc.uniqueArray(namedUnit, {
      minLength: 1,
      maxLength: 3,
      selector: (named) => named.name.toLowerCase(),
    });
    await fc.assert(
      fc.property(roster, (units) => {
        expect(read(writeRoster(units)).map(withoutIds)).toEqual(units.map(withoutIds));
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test("as a volley file's unit reads back equal", async () => {
    const readBack = (data) => readUnit(new Field(data, "", () => ({ line: 1, column: 1 })), STOCK, DEFAULT_RULES);
    await fc.assert(
      fc.property(namedUnit, (named) => {
        expect(withoutIds(readBack(writeUnit(named)))).toEqual(withoutIds(named));
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  test("keeps formulas as text, and negative numbers as numbers", () => {
    const csv = writeRoster(read("Unit,Figure,ACC\n=SUM(A1),@B,-1"));
    expect(csv).toContain(`"'=SUM(A1)","'@B"`);
    expect(csv).toContain(",-1,");
  });

  test("keeps units of one name apart", () => {
    const [alpha] = read(CLEAN);
    expect(read(writeRoster([alpha, alpha])).map((named) => named.name)).toEqual(["Alpha", "Alpha (2)"]);
  });
});
