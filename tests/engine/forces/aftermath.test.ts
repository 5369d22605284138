import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededDice } from "../../../src/engine/dice/dice.ts";
import { aftermathSchema, draftAftermath, settleForce, spoilsOf } from "../../../src/engine/forces/aftermath.ts";
import { stacksIn } from "../../../src/engine/forces/armory.ts";
import { rollFallen, settleFallen } from "../../../src/engine/forces/fallen.ts";
import { discharge, heal, rejoin, rest } from "../../../src/engine/forces/recovery.ts";
import { salvageFrom } from "../../../src/engine/forces/salvage.ts";
import { resizeGroup } from "../../../src/engine/units/roster.ts";
import { figureCount, fullStrengthOf, strengthOf } from "../../../src/engine/units/unit.ts";
import { company, eliminate, loadedDice, refusalOf, rollOf, rules, stockUnit } from "./company.ts";

const veteran = (uuid, unit, side, force = "") => ({
  uuid,
  unit,
  side,
  force,
  startStrength: fullStrengthOf(unit),
  expendable: !force,
});

/** Nine soldiers and a leader against nine of their like, of whom six have fallen. */
function battle(ownLosses, outcome = {}, faction = "Collaborators") {
  const { squad, force } = company();
  const enemy = { ...company().squad, faction, provisional: true };
  enemy.groups.pop();
  const veterans = [veteran("squad", squad, 0, "force"), veteran("enemy", enemy, 1)];
  eliminate(squad.groups[0], ownLosses);
  eliminate(enemy.groups[0], 6);
  return { squad, force, enemy, result: { veterans, rounds: 4, winner: 0, retreated: [], objectives: 0, ...outcome } };
}

describe("the fallen", () => {
  test.each([
    [2, false, { dead: true }],
    [2, true, { dead: false, days: 28 }],
    [3, false, { dead: false, days: 28 }],
    [6, false, { dead: false, days: 28 }],
    [7, false, { dead: false, days: 4 }],
  ])("Grit 3 and a face of %i, with a medic %s", (face, isTended, fate) => {
    expect(rollFallen("squad", battle(1).squad, isTended, loadedDice(face, 4), rules)).toMatchObject([fate]);
  });

  test("the injured leave the roster, and come back on their day", () => {
    const { squad, force } = battle(2);
    for (const row of rollFallen("squad", squad, false, loadedDice(1, 1, 9, 4), rules))
      settleFallen(row, squad, force, 10.5);
    expect([rollOf(squad), strengthOf(squad)]).toEqual([["7 Soldier", "1 Gunnar"], 10]);
    expect(force.infirmary).toMatchObject([{ name: "Soldier", count: 1, returnDay: 14, unit: "squad" }]);
    for (const patient of discharge(force, ({ returnDay }) => returnDay <= 14)) rejoin(patient, squad, undefined);
    expect([rollOf(squad), force.infirmary]).toEqual([["8 Soldier", "1 Gunnar"], []]);
  });

  test("a fate cannot be settled twice", () => {
    const { squad, force } = battle(1);
    const [row] = rollFallen("squad", squad, false, loadedDice(), rules);
    settleFallen(row, squad, force, 0);
    expect(refusalOf(() => settleFallen(row, squad, force, 0))).toBe("AftermathStale");
  });

  test("with no Force, the injured are fit at once", () => {
    const { squad } = battle(1);
    settleFallen(rollFallen("squad", squad, false, loadedDice(9), rules)[0], squad, undefined, 0);
    expect(strengthOf(squad)).toBe(12);
  });

  test("everyone is accounted for, in a few rows however many fell", async () => {
    await fc.assert(
      fc.property(fc.integer({ min: 0, max: 400 }), fc.string(), (losses, seed) => {
        const { squad, force } = company();
        resizeGroup(squad, squad.groups[0], 400);
        eliminate(squad.groups[0], losses);
        const rows = rollFallen("squad", squad, false, seededDice(seed), rules);
        for (const row of rows) settleFallen(row, squad, force, 0);
        const total = (list) => list.reduce((sum, { count }) => sum + count, 0);
        expect(figureCount(squad) + total(force.infirmary) + total(rows.filter(({ dead }) => dead))).toBe(401);
        expect(new Set(force.infirmary.map(({ id }) => id)).size).toBe(force.infirmary.length);
        expect(rows.length).toBeLessThanOrEqual(21);
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});

describe("the spoils", () => {
  test.each([
    [5, {}, 1, ["victory"]],
    [6, {}, 0, ["victory", "heavyLosses"]],
    [0, { winner: 1 }, -1, ["retreat"]],
    [0, { winner: -1 }, 0, []],
    [0, { retreated: [0] }, 0, ["victory", "retreat"]],
    [9, { winner: 1, rounds: 8 }, -3, ["retreat", "heavyLosses", "longFight"]],
  ])("Resolve after losing %i of 12 and %j", (losses, outcome, resolve, reasons) => {
    expect(spoilsOf(battle(losses, outcome).result, rules).forces).toMatchObject([{ resolve, reasons }]);
  });

  test("a victor gains Infamy and half the enemy's kit, and provisional enemies go", () => {
    const { result, force } = battle(0, { objectives: 2 });
    const aftermath = aftermathSchema.parse(draftAftermath(result, seededDice("a"), rules));
    expect(aftermath).toMatchObject({ leaders: [{ infamy: 56 }], removals: [{ unit: "enemy", removed: true }] });
    force.resolve = 2;
    settleForce("force", force, aftermath, 3.5);
    expect(stacksIn(force).map(({ count, thing }) => `${count} ${thing.name}`)).toEqual([
      "3 ESA G3 Laser Rifle",
      "3 Combat suit",
    ]);
    expect(force).toMatchObject({ resolve: 2, restingSince: 3 });
  });

  test("the beaten gain Infamy for kills, and nothing else", () => {
    expect(spoilsOf(battle(0, { winner: 1, objectives: 2 }).result, rules)).toMatchObject({
      leaders: [{ infamy: 6 }],
      salvage: [],
    });
  });

  test("alien armour is scrap, and claws are not loot", () => {
    expect(salvageFrom([battle(0, {}, "Yazimfa").enemy], "Crusaders", rules)).toMatchObject({
      pieces: [{ type: "weapon" }],
      scrap: 12,
    });
    const pack = stockUnit("Garm pack");
    eliminate(pack.groups[0], 99);
    expect(salvageFrom([pack], "Crusaders", rules)).toEqual({ pieces: [], scrap: 0 });
  });

  test("two victors share the salvage with none lost", () => {
    const { result } = battle(0);
    result.veterans.push(veteran("ally", company().squad, 0, "other"));
    const { salvage } = spoilsOf(result, rules);
    expect(salvage.map(({ force, count }) => [force, count])).toEqual([
      ["force", 2],
      ["other", 1],
      ["force", 1],
      ["other", 2],
    ]);
  });
});

describe("rest", () => {
  test("wounds heal by whole days, and the eliminated do not rise", () => {
    const { holdings, leader, squad } = company();
    leader.group.members[0].wounds = 2;
    eliminate(squad.groups[0], 1);
    expect([0.9, 1, 1.9, 30].map((day) => heal(holdings, day, rules))).toEqual([0, 1, 0, 1]);
    expect(strengthOf(squad)).toBe(11);
  });

  test.each([
    ["warthane", 0, 0],
    ["hierophant", 0, 1],
    ["hierophant", 1000, 2],
  ])("under a %s with %i Infamy, each week raises Resolve as far as %i", (leaderClass, infamy, highest) => {
    const { holdings, force } = company(leaderClass, infamy);
    force.resolve = -2;
    expect([6, 7, 13, 14].map((day) => rest(holdings, day, rules))).toEqual([0, 1, 0, 1]);
    rest(holdings, 365, rules);
    expect(force.resolve).toBe(highest);
  });
});
