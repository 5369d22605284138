import { meanOf } from "../../src/engine/dice/distribution.ts";
import { DEFAULT_RULES } from "../../src/engine/rules/rules.ts";
import { carriedWeapon, entryNamed, type Stock } from "../../src/engine/stock/stock.ts";
import type { Weapon } from "../../src/engine/units/equipment.ts";
import { groupOf } from "../../src/engine/units/figure.ts";
import { freshMembers, unitSchema } from "../../src/engine/units/unit.ts";
import { shootersOf, type Reach } from "../../src/engine/volley/armament.ts";
import { volleyOdds } from "../../src/engine/volley/odds.ts";
import type { Cover } from "../../src/engine/volley/plan.ts";
import { prepareVolley } from "../../src/engine/volley/volley.ts";
import type { Report } from "./report.ts";
import type { Trials } from "./trials.ts";

interface Task extends Partial<Reach> {
  cover?: Cover;
  protection?: number;
}

const TASKS: Record<string, Task> = {
  Assault: { mode: "assault", range: 1, moved: true },
  '4", moved': { range: 4, moved: true },
  '12", moved': { range: 12, moved: true },
  '18"': { range: 18 },
  '36"': { range: 36 },
  '12", heavy cover': { range: 12, cover: "heavy" },
  '12", PRT 8': { range: 12, protection: 8 },
};

function casualties(weapon: Weapon, task: Task, stock: Stock): number {
  const { mode = "standard", cover = "none", protection = 3 } = task;
  const bearer = entryNamed(stock.figures, weapon.keywords.psionic ? "Psion" : "Soldier").system;
  const attacker = unitSchema.parse({ groups: [groupOf("", "", { ...bearer, weapons: [weapon] }, 10)] });
  const defender = unitSchema.parse({ groups: [{ scores: { protection }, members: freshMembers(100) }] });
  const shooters = shootersOf(attacker, { ...task, mode, targetScale: "infantry" }, DEFAULT_RULES);
  const volley = prepareVolley(shooters, defender, { mode, cover }, "defender", DEFAULT_RULES);
  return meanOf(volleyOdds(volley, defender).eliminated);
}

export function weaponsAtWork({ stock }: Trials): Report {
  const weapons = stock.weapons
    .filter(({ system }) => system.faction === "Crusaders" && !system.atlantean)
    .map(carriedWeapon)
    .map((weapon) => ({ ...weapon, results: Object.values(TASKS).map((task) => casualties(weapon, task, stock)) }));
  const isBest = (result: number, task: number): boolean => weapons.every(({ results }) => results[task]! <= result);
  const cell = (result: number, task: number): string =>
    result === 0 ? "–" : isBest(result, task) ? `**${result.toFixed(1)}**` : result.toFixed(1);
  const isOutclassed = (weapon: (typeof weapons)[number]): boolean =>
    weapons.some(
      (other) =>
        other !== weapon &&
        other.cost <= weapon.cost &&
        other.charges === 0 &&
        other.range >= weapon.range &&
        other.results.every((result, task) => result >= weapon.results[task]!),
    );
  return {
    title: "Weapons",
    about:
      "Exact mean casualties of one volley from ten bearers, against a large unit of Terrans with Protection 3. The " +
      "best at each task is bold. Precise aim, burning, shields and charges are not counted.",
    rows: [
      ["Weapon", "ISC", ...Object.keys(TASKS)],
      ...weapons.map(({ name, cost, results }) => [name, cost, ...results.map(cell)]),
    ],
    aims: [
      {
        aim: "no weapon is best at most tasks",
        isMet: weapons.every(({ results }) => results.filter(isBest).length < 4),
      },
      { aim: "none is outdone at every task by one that costs no more", isMet: !weapons.some(isOutclassed) },
    ],
  };
}
