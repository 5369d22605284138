import { describe, expect, test } from "vitest";
import { loadStock } from "../../../scripts/stock.ts";
import { seededDice } from "../../../src/engine/dice/dice.ts";
import { forceSchema } from "../../../src/engine/forces/force.ts";
import { openFight } from "../../../src/engine/operatives/fight/fight.ts";
import { playOn } from "../../../src/engine/operatives/fight/npc/auto-play.ts";
import { beginFight } from "../../../src/engine/operatives/fight/turns/opening.ts";
import { statusOf } from "../../../src/engine/operatives/health/status.ts";
import { DAY, passTime } from "../../../src/engine/operatives/health/time.ts";
import { operativeSchema } from "../../../src/engine/operatives/operative.ts";
import { operativeFor, resupply } from "../../../src/engine/operatives/raid/conversion.ts";
import { comeHome, daysToHeal, returnOf, tend } from "../../../src/engine/operatives/raid/homecoming.ts";
import { OBJECTIVES, recordRaid } from "../../../src/engine/operatives/raid/objective.ts";
import { stageRaid } from "../../../src/engine/operatives/raid/staging.ts";
import { firstTarget } from "../../../src/engine/sector/first-target.ts";
import { generateSector } from "../../../src/engine/sector/generate-sector.ts";
import { figureCount } from "../../../src/engine/units/unit.ts";
import { Draft } from "../../../src/engine/war/draft.ts";
import { startWar } from "../../../src/engine/war/war.ts";
import { person, rules, stock, wounded } from "./cast.ts";

const { units } = loadStock();
const unitNamed = (name) => structuredClone(units.find((unit) => unit.name === name)!.system);
const convert = (group, wounds = 0) => operativeFor(group, { wounds, out: false }, stock, rules).system;
const everyoneIn = (name) => unitNamed(name).groups.flatMap((group) => group.members.map(() => convert(group)));
const soldier = () => unitNamed("Terran squad").groups.at(-1)!;

describe("a figure as an operative", () => {
  test("is the stock Soldier when he is an ordinary Terran", () => {
    const { attributes, skills, experience } = person("Soldier");
    expect(convert(soldier())).toMatchObject({ attributes, experience, skills: { firearms: skills.firearms } });
  });

  test("is valid, armed and able to move, for all stock infantry", () => {
    for (const { name, system } of units.filter((unit) => unit.system.scale === "infantry"))
      for (const group of system.groups) {
        const operative = operativeSchema.parse(convert(group));
        expect(statusOf(operative, rules).speed, `${name}: ${group.name}`).toBeGreaterThan(0.4);
        expect(operative.weapons.length > 0 || group.weapons.length === 0, `${name}: ${group.name}`).toBe(true);
      }
  });

  test("draws what he used, and keeps what he has learned", () => {
    const operative = convert(soldier());
    const fresh = structuredClone(operative);
    operative.weapons[0].rounds = 0;
    operative.gear = operative.gear.filter(({ use }) => use !== "bandage");
    operative.skills.firearms = 5;
    resupply(operative, soldier(), stock, rules);
    expect(operative.weapons).toEqual(fresh.weapons);
    expect(operative.gear.map(({ name, count }) => [name, count])).toEqual(
      fresh.gear.map(({ name, count }) => [name, count]),
    );
    expect(operative.skills.firearms).toBe(5);
  });
});

describe("coming home", () => {
  const ordeal = { woundsBefore: 0, isBeaten: false, hasSurrendered: false };
  const hit = (depth, more = {}) => wounded("Soldier", { id: "w1", depth, ...more });

  test("goes by the worst new wound, and by who holds the field", () => {
    expect([0, 1, 2, 3].map((depth) => returnOf(hit(depth), ordeal, rules))).toEqual([
      "fit",
      "hurt",
      "injured",
      "injured",
    ]);
    expect(returnOf(hit(3), { ...ordeal, isBeaten: true }, rules)).toBe("lost");
    expect(returnOf(convert(soldier(), 1), { ...ordeal, woundsBefore: 1 }, rules)).toBe("fit");
  });

  test("keeps a man in the infirmary until his operative has healed", () => {
    const operative = hit(3, { bleeding: 5 });
    const days = daysToHeal(operative, rules);
    tend(operative);
    passTime(operative, (days - 1) * DAY, rules);
    expect(operative.health).toMatchObject({ death: "none", wounds: [{ depth: 3 }] });
    passTime(operative, DAY, rules);
    expect(operative.health.wounds).toEqual([]);
  });

  test("strikes off the dead, and lists the wounded", () => {
    const [unit, force] = [unitNamed("Terran squad"), forceSchema.parse({})];
    for (const fate of ["dead", "lost", "injured", "hurt", "fit"] as const)
      comeHome({ unit: "squad", group: soldier().id, wounds: 0, fate, days: 13 }, unit, force, 2);
    expect(figureCount(unit)).toBe(6);
    expect(force.infirmary.map(({ returnDay }) => returnDay)).toEqual([15, 15]);
  });
});

test.each(OBJECTIVES)("a raid to %s plays to its end, and surprise usually wins it", (objective) => {
  let wins = 0;
  for (let seed = 0; seed < 20; seed++) {
    const dice = seededDice(`raid ${seed}`);
    const people = [...everyoneIn("Terran squad"), ...everyoneIn("Collaborator patrol")];
    const named = people.map((_, index) => ({ id: `f${index}`, name: "" }));
    const state = stageRaid(
      {
        objective,
        readiness: "ambushed",
        sideNames: ["", ""],
        raiders: named.slice(0, 10),
        defenders: named.slice(10),
      },
      dice,
    );
    const fight = openFight(
      state,
      Object.fromEntries(people.map((operative, index) => [`f${index}`, operative])),
      rules,
      dice,
    );
    beginFight(fight);
    expect(playOn(fight, {})).toBe("over");
    wins += +(fight.result!.winner === 0);
  }
  expect(wins).toBeGreaterThanOrEqual(15);
});

test("only a successful sabotage lowers the SecLevel", () => {
  const sector = generateSector("terra", rules);
  const { id, secLevel, influenceCenters } = firstTarget(sector, rules)!.location;
  const after = (isWon) => {
    const draft = new Draft(startWar(sector), rules);
    const mission = {
      force: "ours",
      faction: "Crusaders",
      location: id,
      center: influenceCenters[0].id,
      objective: "sabotage",
    } as const;
    recordRaid(draft, mission, { isWon, isTargetDead: false, isAlerted: !isWon, dead: 1, hurt: 2, slain: 3 });
    return [draft.war.locations.get(id)!.secLevel, draft.war.alerts.has(id)];
  };
  expect([after(true), after(false)]).toEqual([
    [secLevel - rules.conquest.raidDrop, false],
    [secLevel, true],
  ]);
});
