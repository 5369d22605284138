import { describe, expect, test } from "vitest";
import { loadStock } from "../../scripts/stock.ts";
import { readRoster } from "../../src/engine/files/read-roster.ts";
import { writeRoster } from "../../src/engine/files/write-roster.ts";
import { DEFAULT_RULES } from "../../src/engine/rules/rules.ts";
import { entryNamed, findEntry } from "../../src/engine/stock/stock.ts";
import { GEAR_EFFECTS, ITEM_SCHEMAS, keywordsSchema } from "../../src/engine/units/equipment.ts";
import { figureAsUnit, figureSchema } from "../../src/engine/units/figure.ts";
import { LEADER_CLASSES, protectionOf, TESTED_SCORES, TRAITS } from "../../src/engine/units/profile.ts";
import { heavyWeaponsIn } from "../../src/engine/units/roster.ts";
import { FACTIONS, figureCount, fullStrengthOf, unitSchema } from "../../src/engine/units/unit.ts";
import { canUsePsionics } from "../../src/engine/volley/armament.ts";

const stock = loadStock();
const profiles = [
  ...stock.figures.map(({ name, system }) => ({ name, ...system })),
  ...stock.units.flatMap(({ system }) => system.groups.map((group) => ({ ...group, faction: system.faction }))),
];
const namesOf = (things) => things.map(({ name }) => name);
const ofFaction = (entries, faction) => entries.filter(({ system }) => system.faction === faction);
const isCivilian = ({ name }) => /travellers|work crew|militia/.test(name);

describe("the stock's breadth", () => {
  test("covers equipment, vehicles and ships", () => {
    expect(stock.weapons.length).toBeGreaterThanOrEqual(30);
    expect(stock.armors.length).toBeGreaterThanOrEqual(8);
    expect(stock.gear.length).toBeGreaterThanOrEqual(15);
    expect(stock.figures.filter(({ system }) => system.scale !== "infantry").length).toBeGreaterThanOrEqual(12);
  });

  test.for([
    ["Yazimfa", 6],
    ["Dhross", 6],
    ["Vessamar", 6],
    ["Council", 6],
    ["Garm", 4],
    ["Independents", 4],
    ["Collaborators", 4],
  ] as const)("gives the %s an officer and at least %i kinds of fighting unit", ([faction, least]) => {
    expect(ofFaction(stock.units, faction).filter((unit) => !isCivilian(unit)).length).toBeGreaterThanOrEqual(least);
    expect(ofFaction(stock.figures, faction).map(({ system }) => system.role)).toContain("officer");
  });

  test("has all that a Terran SecLevel musters", () => {
    const teams = ["Standard", "Assault", "Heavy"].map((kind) => `${kind} infantry squad`);
    expect(namesOf(stock.units)).toEqual(expect.arrayContaining([...teams, "Heavy weapons team", "Technical team"]));
    const craft = ["Battleship", "Warcruiser", "Assault lander", "Ground transport"];
    expect(craft.map((name) => entryNamed(stock.figures, name).system.scale)).toEqual([
      "ship",
      "ship",
      "ship",
      "vehicle",
    ]);
  });

  test.for(["Terran", "Collaborator", "Yazimfa", "Dhross", "Vessamar", "Council"])("has %s civilians", (people) => {
    const units = ["travellers", "work crew", "militia", "command"].map((kind) => `${people} ${kind}`);
    expect(units.filter((name) => !findEntry(stock.units, name))).toEqual([]);
    expect(entryNamed(stock.figures, `${people} hauler`).system.scale).toBe("vehicle");
  });

  test("uses every keyword, trait and gear effect", () => {
    const keywords = Object.keys(keywordsSchema.shape);
    expect(keywords.filter((keyword) => !stock.weapons.some(({ system }) => system.keywords[keyword]))).toEqual([]);
    expect(TRAITS.filter((trait) => !profiles.some(({ traits }) => traits.includes(trait)))).toEqual([]);
    expect(GEAR_EFFECTS.filter((effect) => !stock.gear.some(({ system }) => system.effect === effect))).toEqual([
      "none",
    ]);
  });
});

describe("every entry", () => {
  const schemas = {
    weapons: ITEM_SCHEMAS.weapon,
    armors: ITEM_SCHEMAS.armor,
    gear: ITEM_SCHEMAS.gear,
    figures: figureSchema,
    units: unitSchema,
  };

  test.for(Object.keys(schemas))("among the %s is complete after a trip through JSON", (kind) => {
    for (const { name, system } of stock[kind]) {
      expect(schemas[kind].parse(JSON.parse(JSON.stringify(system))), name).toEqual(system);
      expect(FACTIONS, name).toContain(system.faction);
    }
  });

  test("that fights survives export to a spreadsheet and import", () => {
    const roster = [
      ...stock.units.map(({ name, system }) => ({ name, unit: system })),
      ...stock.figures.map(({ name, system }) => ({ name, unit: figureAsUnit(name, system) })),
    ];
    const mustered = ({ name, unit: { faction, scale, resolve, groups } }) => [
      { name, faction, scale, resolve },
      groups.map((group) => ({ ...group, id: "" })),
    ];
    expect(readRoster(writeRoster(roster), stock, DEFAULT_RULES).map(mustered)).toEqual(roster.map(mustered));
  });

  test("has a description of its own", () => {
    const entries = Object.keys(schemas).flatMap((kind) => stock[kind]);
    const descriptions = entries.map(({ system }) => system.description ?? system.notes);
    expect(descriptions).not.toContain("");
    expect(new Set(descriptions).size).toBe(entries.length);
  });
});

describe("the stock keeps the rules", () => {
  test("psions are Terran and hold a psi-crystal, and nobody else has a psionic weapon", () => {
    const psions = profiles.filter(
      ({ traits, weapons }) => traits.includes("psion") || weapons.some(({ keywords }) => keywords.psionic),
    );
    expect(new Set(psions.map(({ faction }) => faction))).toEqual(new Set(["Crusaders", "Collaborators"]));
    expect(namesOf(psions.filter((psion) => !canUsePsionics(psion)))).toEqual([]);
  });

  test("no squad has too many Heavy weapons", () => {
    const most = DEFAULT_RULES.attack.heavyWeaponsInSquad;
    expect(namesOf(stock.units.filter(({ system }) => heavyWeaponsIn(system) > most))).toEqual([]);
  });

  test("only the Crusaders begin scouted", () => {
    for (const { name, system } of [...stock.units, ...stock.figures])
      expect(system.scouted, name).toBe(system.faction === "Crusaders");
  });

  test.for(LEADER_CLASSES)("the ready-made %s is a new leader with nine troops", (leaderClass) => {
    const leader = entryNamed(stock.figures, leaderClass).system;
    const points = TESTED_SCORES.reduce((sum, score) => sum + leader.scores[score] - DEFAULT_RULES.terran[score], 0);
    expect({ ...leader, points }).toMatchObject({ role: "leader", leaderClass, points: 3, scores: { hp: 3 } });
    const squad = entryNamed(stock.units, `${leaderClass}'s squad`).system;
    expect(figureCount(squad)).toBe(10);
    expect(squad.groups[0]!.leaderClass).toBe(leaderClass);
  });

  test("the published numbers stand", () => {
    expect(entryNamed(stock.weapons, "ESA G3 Laser Rifle").system).toMatchObject({
      accuracy: 0,
      coverage: 4,
      lethality: 3,
      range: 12,
    });
    expect(entryNamed(stock.armors, "Combat suit").system.protection).toBe(3);
    const pack = entryNamed(stock.units, "Garm pack").system;
    expect(pack.groups.map((group) => [group.members.length, group.scores.hp, protectionOf(group)])).toEqual([
      [3, 2, 2],
      [12, 1, 2],
    ]);
    expect(fullStrengthOf(pack)).toBe(18);
  });
});
