import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededDice } from "../../../src/engine/dice/dice.ts";
import { rollEncounter } from "../../../src/engine/encounters/encounter.ts";
import { toldBy } from "../../../src/engine/encounters/hearsay.ts";
import { quarriesOn } from "../../../src/engine/encounters/quarry.ts";
import { revised } from "../../../src/engine/encounters/steps.ts";
import { likelyThreat } from "../../../src/engine/encounters/threat.ts";
import { DEFAULT_RULES } from "../../../src/engine/rules/rules.ts";
import { occasionWith, REDWOOD, rolled } from "./redwood.ts";

const FOREST = 4;
const [DHROSS, WILD, TERRAN] = [1, 5, 8];
const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const twoDice = (total) => [Math.floor(total / 2), Math.ceil(total / 2)];
const resultOf = ({ steps }, name) => steps.find((step) => step.name === name)?.result;

describe("the worked examples", () => {
  test("on Redwood, a 6 in the SecLevel 2 column is a Dhross Platoon 1, met in forest", () => {
    expect(rolled([FOREST, DHROSS, 6, 3, 4])).toMatchObject({
      secLevel: 2,
      terrain: "Forest",
      met: { type: "Dhross", entry: "Platoon 1" },
    });
  });

  test("an 8 in the Civilian column is a Terran Civilian Expedition, whatever the SecLevel", () => {
    for (const zone of [
      [1, 1],
      [2, 3],
      [3, 5],
    ])
      expect(rolled([FOREST, TERRAN, 8, 3, 4], { zone }).met).toMatchObject({
        type: "Terran",
        entry: "Civilian Expedition",
      });
  });

  test.each([
    ["Redwood", "Dhross"],
    ["Sterrata", "Yazimfa"],
  ])("a 2-Sec Zone of %s gives 1-4 %s, 5-7 Wild and 8-10 Terran", (_name, influence) => {
    const typeOn = (face) => {
      const dice = { roll: (_sides, step) => (step === "type" ? face : 1) };
      return rollEncounter(occasionWith({ location: { ...REDWOOD, influence } }), DEFAULT_RULES, dice).encounter.met
        .type;
    };
    expect([1, 4, 5, 7, 8, 10].map(typeOn)).toEqual([influence, influence, "Wild", "Wild", "Terran", "Terran"]);
  });

  test("a Garm invasion adds three Garm results", () => {
    const location = { ...REDWOOD, garmInvasion: true };
    expect(rolled([FOREST, 8, 1, 3, 4], { location }).met).toMatchObject({ faction: "Garm", entry: "Patrol" });
    expect(rolled([FOREST, 7, 1, 3, 4], { location }).met.type).toBe("Terran");
  });

  test("the Enemy column of the Response table", () => {
    expect(TOTALS.map((total) => rolled([FOREST, DHROSS, 1, ...twoDice(total)]).fight.contact).join(" ")).toBe(
      "Ambushed Disadvantage Disadvantage Disadvantage Balance Balance Balance Advantage Advantage Advantage Ambush",
    );
  });

  test("the Terran column of the Response table", () => {
    const after = (total) => (total === 2 ? [3, 4] : total <= 5 ? [1] : []);
    expect(
      TOTALS.map((total) => rolled([FOREST, TERRAN, 1, ...twoDice(total), ...after(total)]).attitude).join(" "),
    ).toBe("Hostile Unfriendly Unfriendly Unfriendly Wary Wary Wary Friendly Friendly Friendly Ally");
  });

  test("Hostile Terrans are rolled again as an enemy Force, and other Terrans bring no fight", () => {
    expect(rolled([FOREST, TERRAN, 10, 1, 1, 6, 6])).toMatchObject({
      met: { faction: "Collaborators", entry: "Militia" },
      fight: { contact: "Ambush" },
    });
    expect(rolled([FOREST, TERRAN, 10, 3, 4]).fight).toBeUndefined();
  });

  test("Unfriendly Terrans may report you, and the authorities then come forewarned", () => {
    expect([5, 6].map((face) => rolled([FOREST, TERRAN, 1, 2, 2, face]).reported)).toEqual([false, true]);
    expect(rolled([FOREST, 6, 3, 4], { cause: "report" })).toMatchObject({
      met: { faction: "Dhross" },
      fight: { contact: "Disadvantage" },
    });
  });

  test("Advantage takes deployment or initiative, an Ambush takes both, and the bad results hand them over", () => {
    const advantage = rolled([FOREST, DHROSS, 1, 5, 5]);
    expect(advantage.fight.edges).toEqual({ initiative: "own" });
    expect(rolled([], {}, revised(advantage.steps, "edge", "Deployment")).fight.edges).toEqual({ deployment: "own" });
    const edgesOn = (total) => rolled([FOREST, DHROSS, 1, ...twoDice(total)]).fight.edges;
    expect([12, 7, 4, 2].map(edgesOn)).toEqual([
      { deployment: "own", initiative: "own" },
      {},
      { initiative: "met" },
      { deployment: "met", initiative: "met" },
    ]);
  });

  test("a Wild result draws from the library", () => {
    expect(rolled([FOREST, WILD, 2, 9, 3, 4]).met).toMatchObject({ creature: "Dire kite", entry: "Great Pack" });
  });

  test("the same Zone can give two terrains", () => {
    expect([1, 10].map((face) => rolled([face, DHROSS, 1, 3, 4]).terrain)).toEqual(["Plains", "Urban"]);
  });
});

describe("other causes", () => {
  test("Hunting finds its quarry, or something else", () => {
    const hunting = { cause: "hunting", quarry: " terran convoy" };
    expect(rolled([FOREST, 4, 3, 4], hunting).met).toMatchObject({ type: "Terran", entry: "Convoy" });
    expect(rolled([FOREST, 3, DHROSS, 1, 3, 4], hunting).met.type).toBe("Dhross");
    expect(rolled([FOREST, 9, 1, 3, 4], { cause: "hunting", quarry: "Dire kite" }).met.creature).toBe("Dire kite");
  });

  test("what does not live in the Zone is never found there", () => {
    for (const quarry of ["Garm", "Dhross Battalion", "a unicorn"])
      expect(resultOf(rolled([FOREST, DHROSS, 1, 3, 4], { cause: "hunting", quarry }), "quarry")).toBe("Absent");
    expect(quarriesOn(REDWOOD, DEFAULT_RULES)).toEqual(
      expect.arrayContaining(["Dhross Platoon 3", "Terran Convoy", "Wild"]),
    );
    expect(quarriesOn(REDWOOD, DEFAULT_RULES)).not.toContain("Dhross Company");
  });

  test("persistent Forces that meet roll only terrain and Response", () => {
    const meeting = rolled([FOREST, 6, 6], { cause: "meeting", opponent: "Dhross" });
    expect(meeting.met).toBeUndefined();
    expect(meeting.fight.scenario).toBe("Ambush");
  });

  test("an attack on an Influence Center meets its garrison, dug in or indoors", () => {
    expect(rolled([FOREST, 6, 3, 4], { cause: "assault", zone: [3, 5] })).toMatchObject({
      met: { faction: "Dhross", entry: "Platoon 2" },
      fight: { scenario: "Assault" },
    });
    expect(rolled([FOREST, 6, 6, 6], { cause: "assault", zone: [4, 1] }).fight.scenario).toBe("Raid");
  });

  test("alien civilians are enemies, and never parley", () => {
    const met = rolled([FOREST, TERRAN, 1, 3, 4], { location: { ...REDWOOD, popType: "Vessamar" } });
    expect([met.met.faction, met.attitude, met.fight.contact]).toEqual(["Vessamar", undefined, "Balance"]);
  });
});

describe("the referee's hand", () => {
  const first = () => rolled([FOREST, DHROSS, 6, 3, 4]);

  test("a reroll throws that step's dice alone", () => {
    expect(rolled([10], {}, revised(first().steps, "force"))).toMatchObject({
      terrain: "Forest",
      met: { entry: "Platoon 2" },
    });
  });

  test("later steps keep their dice, and are read on their new tables", () => {
    expect(rolled([5, 5], {}, revised(first().steps, "type", "Terran"))).toMatchObject({
      met: { entry: "Convoy" },
      attitude: "Friendly",
    });
  });

  test("a result that is not on the table is refused", () => {
    expect(() => revised(first().steps, "terrain", "Custard")).toThrow("NotOnTable");
    expect(() => revised(first().steps, "creature")).toThrow("NoSuchStep");
  });

  test("any option of any step can be chosen, and repeating an Encounter rolls nothing", async () => {
    const causes = fc.constantFrom("evasion", "hunting", "assault", "report", "landing");
    await fc.assert(
      fc.property(fc.string(), causes, fc.nat(), fc.nat(), (seed, cause, stepAt, optionAt) => {
        const occasion = occasionWith({ cause, zone: [3, 5], quarry: "Wild" });
        const again = (steps) => rollEncounter(occasion, DEFAULT_RULES, seededDice(`${seed}${steps.length}`), steps);
        const { steps } = again([]).encounter;
        const { name, options } = steps[stepAt % steps.length];
        const result = options[optionAt % options.length];
        const { encounter } = again(revised(steps, name, result));
        expect(resultOf(encounter, name)).toBe(result);
        expect(again(encounter.steps)).toEqual({ encounter, thrown: [] });
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

test("the likely threat rises toward an Influence Center", () => {
  expect(likelyThreat(REDWOOD, [2, 3], DEFAULT_RULES)).toEqual({
    faction: "Dhross",
    entry: "Platoon 1",
    rank: 2,
    chance: 0.4,
  });
  expect(likelyThreat(REDWOOD, [3, 5], DEFAULT_RULES)).toMatchObject({ entry: "Platoon 2", chance: 0.5 });
});

test("Friendly Terrans point out the nearest unknown Influence Center, and an Ally tells all", () => {
  const location = { ...REDWOOD, id: "r" };
  const told = (attitude, ...known) => toldBy(attitude, location, [2, 3], new Set(known));
  expect(told("Wary")).toEqual([]);
  expect(told("Friendly")).toEqual(["r secLevel", "r hub exists"]);
  expect(told("Friendly", "r hub exists")).toEqual(["r secLevel", "r lab exists"]);
  expect(told("Ally")).toContain("r lab target");
});
