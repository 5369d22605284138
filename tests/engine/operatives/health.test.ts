import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { copyOf } from "../../../src/engine/changes/changes.ts";
import { REGIONS } from "../../../src/engine/operatives/body/regions.ts";
import { secondsOfBlood } from "../../../src/engine/operatives/health/bleeding.ts";
import { statusOf } from "../../../src/engine/operatives/health/status.ts";
import {
  addStress,
  breakpointsOf,
  moraleOf,
  nextBreakpoint,
  rally,
} from "../../../src/engine/operatives/health/stress.ts";
import { DAY, passTime, peril } from "../../../src/engine/operatives/health/time.ts";
import { careBar, careFor, treat } from "../../../src/engine/operatives/health/treatment.ts";
import { inflict, woundFrom } from "../../../src/engine/operatives/health/wounding.ts";
import { DAMAGE_TYPES } from "../../../src/engine/operatives/kit/items.ts";
import { wearArmor } from "../../../src/engine/operatives/kit/protection.ts";
import { operativeSchema } from "../../../src/engine/operatives/operative.ts";
import { lucky, person, rules, unlucky, wounded } from "./cast.ts";

const status = (operative) => statusOf(operative, rules);
function after(operative, seconds: number) {
  passTime(operative, seconds, rules);
  return operative;
}
const give = (medic, patient, treatment, dice = lucky, wound = patient.health.wounds[0]) =>
  treat(medic, patient, { treatment, wound }, rules, dice);
const dose = (medic, patient, treatment) => treat(medic, patient, { treatment }, rules, lucky);
const ARTERY = { region: "leftThigh", tissue: "artery", depth: 2, bleeding: 5, impairment: "limp" };
const ORGAN = { region: "abdomen", tissue: "organ", depth: 3, bleeding: 4, impairment: "torso" };

describe("a wound", () => {
  const wound = (region, tissue, armor, energy, more = {}, target = person("Civilian"), face = 3) =>
    woundFrom(
      target,
      { region, tissue, zone: "front", graze: false },
      { calibre: "", damage: "kinetic", form: "round", ...more },
      armor,
      energy,
      face,
      rules,
    );

  test.each([
    ["head", "brain", "full", 5, { fatal: true }],
    ["head", "brain", "partial", 5, { fatal: false, depth: 2 }],
    ["chest", "heart", "penetrates", 5, { fatal: true }],
    ["chest", "heart", "stopped", 5, { fatal: false, depth: 0, bleeding: 0 }],
    ["chest", "spine", "full", 5, { impairment: "paralysis", depth: 3 }],
    ["neck", "artery", "full", 2, { bleeding: 5 }],
    ["abdomen", "organ", "full", 5, { depth: 3, bleeding: 4, impairment: "torso" }],
    ["leftShin", "bone", "full", 5, { impairment: "immobilized" }],
    ["rightHand", "muscle", "full", 2, { impairment: "hand" }],
    ["rightForearm", "muscle", "full", 16, { impairment: "lost", bleeding: 5 }],
    ["eyes", "leftEye", "full", 2, { impairment: "eye", fatal: false }],
    ["eyes", "leftEye", "full", 5, { tissue: "brain", fatal: true }],
  ])("to the %s (%s), with armour result %s and energy %d, is %j", (region, tissue, armor, energy, expected) => {
    expect(wound(region, tissue, armor, energy)).toMatchObject(expected);
  });

  test("burns bleed less and hurt more, and a predator feels nothing", () => {
    expect(wound("leftThigh", "muscle", "full", 5)).toMatchObject({ bleeding: 3, pain: 3 });
    expect(wound("leftThigh", "muscle", "full", 5, { damage: "thermal" })).toMatchObject({ bleeding: 1, pain: 4 });
    expect(wound("leftHaunch", "muscle", "full", 5, {}, person("Alien predator"))).toMatchObject({
      bleeding: 3,
      pain: 0,
    });
  });

  test("is deeper in a region that is already wounded", () => {
    expect(wound("leftThigh", "muscle", "full", 2.8).depth).toBe(1);
    expect(
      wound("leftThigh", "muscle", "full", 2.8, {}, wounded("Civilian", { region: "leftThigh", depth: 1 })).depth,
    ).toBe(2);
  });

  test("pain compounds, and Endurance takes a step off it", () => {
    expect(status(wounded("Soldier", { pain: 3 }))).toMatchObject({ pain: 3, state: "active" });
    expect(status(wounded("Soldier", { pain: 3 }, { pain: 3 }))).toMatchObject({ pain: 4, state: "down" });
    expect([1, 2, 3, 4].map((pain) => status(wounded("Commando", { pain })).pain)).toEqual([0, 1, 2, 3]);
  });

  test("each limp slows, and two wounds to one leg are one limp", () => {
    const limp = (region) => ({ region, impairment: "limp" });
    const { speed } = status(person("Soldier"));
    expect(status(wounded("Soldier", limp("leftThigh"), limp("leftShin"))).speed).toBeCloseTo(speed * 0.65);
    expect(status(wounded("Soldier", limp("leftThigh"), limp("rightShin"))).speed).toBeCloseTo(speed * 0.65 ** 2);
  });
});

describe("bleeding", () => {
  test("from an artery brings unconsciousness within a minute, and death a minute later", () => {
    const soldier = wounded("Soldier", ARTERY);
    const seconds = secondsOfBlood(soldier, rules);
    expect(seconds).toBeLessThan(60);
    expect(status(after(soldier, seconds - 1)).state).toBe("active");
    expect(status(after(soldier, 2)).state).toBe("unconscious");
    expect(after(soldier, 60).health.death).toBe("bloodLoss");
  });

  test("that is light leaves minutes to treat it, and minimal bleeding stops by itself", () => {
    expect(status(after(wounded("Soldier", { depth: 1, bleeding: 2 }), 300))).toMatchObject({
      bloodLoss: 0,
      state: "active",
    });
    expect(status(after(wounded("Soldier", { bleeding: 1 }), 120)).bleeding).toBe(0);
  });

  test("stacks, and reaches a breakpoint exactly at it", () => {
    expect(after(wounded("Soldier", { bleeding: 4 }, { bleeding: 3 }), 5).health.blood).toBeCloseTo(100 - 5.5 - 1.2);
    expect([76, 75, 50, 25, 0].map((blood) => status(person("Soldier", { blood })).bloodLoss)).toEqual([0, 1, 2, 3, 4]);
  });

  test("any wounds kill when the sheet says they will, and leave storable data", async () => {
    const harm = fc.tuple(
      fc.constantFrom(...REGIONS.slice(0, 18)),
      fc.integer({ min: 0, max: 3 }),
      fc.constantFrom(...DAMAGE_TYPES),
    );
    const isForetold = fc.property(fc.array(harm, { minLength: 1, maxLength: 4 }), (harms) => {
      const soldier = person("Soldier");
      for (const [region, depth, damage] of harms)
        expect(inflict(soldier, region, depth, damage, "", rules).depth).toBeGreaterThanOrEqual(depth);
      const danger = peril(soldier, rules);
      expect(after(soldier, danger ? danger.seconds - 1 : 0).health.death).toBe("none");
      expect(after(soldier, danger ? 2 : 400 * DAY).health.death).toBe(danger?.cause ?? "none");
      expect(operativeSchema.parse(soldier)).toEqual(copyOf(soldier));
    });
    await fc.assert(isForetold, { seed: 3, numRuns: 200 });
  });
});

describe("treatment", () => {
  const bandages = (operative) => operative.gear.find(({ use }) => use === "bandage").count;

  test("spends one supply, pass or fail", () => {
    const [medic, patient] = [person("Medic"), wounded("Soldier", ARTERY)];
    expect(give(medic, patient, "bandage", unlucky).passed).toBe(false);
    expect(status(patient).bleeding).toBeGreaterThan(0);
    give(medic, patient, "bandage");
    expect([bandages(medic), bandages(patient), status(patient).bleeding, status(patient).limps]).toEqual([6, 3, 0, 1]);
  });

  test("first aid clears a superficial wound, from the patient's own kit if need be", () => {
    const patient = wounded("Soldier", { bleeding: 1 });
    give(person("Civilian"), patient, "bandage");
    expect([patient.health.wounds, bandages(patient)]).toEqual([[], 2]);
  });

  test("a tourniquet stops a limb's bleeding and disables it until it is dressed", () => {
    const [medic, patient] = [person("Medic"), wounded("Soldier", ARTERY)];
    give(medic, patient, "tourniquet");
    expect(status(patient)).toMatchObject({ bleeding: 0, legs: 1 });
    give(medic, patient, "bandage");
    expect(status(patient)).toMatchObject({ bleeding: 0, legs: 2 });
  });

  test("only buys time for a ruptured organ, which surgery saves and which scars", () => {
    const [medic, patient] = [person("Medic"), wounded("Soldier", ORGAN)];
    expect(careFor(patient).map(({ treatment }) => treatment)).not.toContain("bandage");
    give(medic, patient, "biogel");
    expect(after(copyOf(patient), 13 * 3600).health.death).toBe("organFailure");
    expect(careBar(person("Veteran"), patient, { treatment: "surgery", wound: patient.health.wounds[0] }, rules)).toBe(
      "needsMedbay",
    );
    give(medic, patient, "surgery");
    expect(after(patient, 181 * DAY).health).toMatchObject({
      death: "none",
      wounds: [],
      scars: [{ region: "abdomen", impairment: "none" }],
    });
  });

  test.each([
    [0, 4],
    [1, 21],
    [2, 90],
  ])("a dressed wound of depth %i heals in %i days, and seven times faster in a medbay", (depth, days) => {
    for (const [surroundings, pace] of [
      ["rest", 1],
      ["medbay", 7],
    ] as const) {
      const patient = wounded("Soldier", { depth, care: "dressed" });
      patient.health.surroundings = surroundings;
      expect(after(patient, (days * DAY) / pace - 60).health.wounds).toHaveLength(1);
      expect(after(patient, 120).health.wounds).toHaveLength(0);
    }
  });

  test("a lost limb stays lost until a prosthetic is fitted", () => {
    const medic = person("Medic", { gear: "Prosthetic limb" });
    const patient = after(
      wounded("Soldier", { region: "leftForearm", depth: 3, impairment: "lost", care: "dressed" }),
      100 * DAY,
    );
    const [stump] = patient.health.scars;
    expect(status(patient).arms).toBe(1);
    expect(careBar(medic, patient, { treatment: "prosthetic", wound: stump }, rules)).toBe("needsMedbay");
    medic.specializations.push("fieldProsthetics");
    give(medic, patient, "prosthetic", lucky, stump);
    expect([status(patient).arms, patient.gear.at(-1).place]).toEqual([2, "implanted"]);
  });

  test("a pain stim relieves and then crashes, later with Combat Stims and never with Iron Constitution", () => {
    const dosed = (medic = {}, traits: string[] = []) => {
      const patient = { ...wounded("Soldier", { depth: 2, pain: 3 }), traits };
      dose(person("Medic", medic), patient, "painStim");
      return patient;
    };
    expect(status(dosed()).pain).toBe(2);
    expect(status(after(dosed(), 601))).toMatchObject({ pain: 3, hindrance: 4 });
    expect(status(after(dosed({ specializations: "combat stims" }), 601)).pain).toBe(2);
    expect(status(after(dosed({}, ["ironConstitution"]), 601)).hindrance).toBe(3);
  });
});

describe("exposure", () => {
  const exposed = (hazard, more = {}) => {
    const operative = person("Soldier", more);
    operative.health.hazard = hazard;
    return operative;
  };

  test.each(["vacuum", "toxic", "heat", "cold"])(
    "to %s kills the unprotected, and not a sealed suit's wearer",
    (hazard) => {
      expect(after(exposed(hazard), DAY).health.death).toBe("exposure");
      expect(after(exposed(hazard, { armor: "Powered armour" }), DAY).health.exposure).toBe(0);
    },
  );

  test("gets into a holed suit", () => {
    const spacer = exposed("vacuum", { armor: "Vacuum suit" });
    wearArmor(spacer, "legs", "front", 1, true);
    expect(status(after(spacer, 20)).state).toBe("unconscious");
  });
});

describe("stress", () => {
  test("follows the design text's table, and a breakpoint is reached at its value", () => {
    expect(["Recruit", "Soldier", "Veteran", "Commando"].map((use) => breakpointsOf(person(use), rules))).toEqual([
      [20, 35, 50, 65],
      [40, 60, 80, 100],
      [70, 100, 130, 160],
      [0, 0, 150, 200],
    ]);
    expect([19, 20, 35, 50, 65].map((stress) => moraleOf(person("Recruit", { stress }), rules))).toEqual([
      0, 1, 2, 3, 4,
    ]);
    expect(nextBreakpoint(person("Commando", { stress: 149 }), rules)).toEqual({ morale: 3, at: 150 });
    expect(breakpointsOf(person("Recruit", { traits: "iron will" }), rules)).toEqual([40, 55, 70, 85]);
  });

  test("is resisted by Willpower, and never touches a drone", () => {
    const frightened = ["Recruit", "Soldier", "Commando", "Combat drone"].map((use) => person(use));
    for (const operative of frightened) addStress(operative, "allyKilled", rules);
    expect(frightened.map(({ health }) => health.stress)).toEqual([13, 12, 10, 0]);
  });

  test("builds in danger, and yields to safety, rest, a rally and a stim", () => {
    const anHour = (surroundings) => {
      const soldier = person("Soldier", { stress: 50 });
      soldier.health.surroundings = surroundings;
      return after(soldier, 3600).health.stress;
    };
    expect(["danger", "safe", "rest"].map(anHour)).toEqual([80, 40, 20]);
    const soldier = person("Soldier", { stress: 90 });
    rally(person("Veteran", { specializations: "fire team leader" }), [soldier], rules);
    expect(soldier.health.stress).toBe(90 - 8 - 3 * 6);
    dose(person("Medic"), soldier, "calmStim");
    expect([moraleOf(soldier, rules), moraleOf(after(soldier, 601), rules)]).toEqual([0, 2]);
  });
});
