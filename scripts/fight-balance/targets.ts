import { seededDice } from "../../src/engine/dice/dice.ts";
import { readShotFile } from "../../src/engine/files/shot-file.ts";
import type { Skirmish } from "../../src/engine/files/skirmish-file.ts";
import { observedOdds, type Odds } from "../../src/engine/operatives/attack/odds.ts";
import type { Plan } from "../../src/engine/operatives/attack/plan.ts";
import { rollStrikes } from "../../src/engine/operatives/attack/strike.ts";
import type { Region } from "../../src/engine/operatives/body/regions.ts";
import { simulate } from "../../src/engine/operatives/fight/simulation/simulate.ts";
import { summaryOf, type Summary } from "../../src/engine/operatives/fight/simulation/summary.ts";
import {
  ARTERIAL_BLEED,
  CRITICAL,
  LIGHT_BLEED,
  woundSchema,
  type Wound,
} from "../../src/engine/operatives/health/health.ts";
import { statusOf } from "../../src/engine/operatives/health/status.ts";
import { passTime } from "../../src/engine/operatives/health/time.ts";
import type { Operative } from "../../src/engine/operatives/operative.ts";
import { DEFAULT_RULES as rules } from "../../src/engine/rules/rules.ts";
import { loadOperativeStock } from "../operative-stock.ts";
import { loadSkirmish } from "../scenarios.ts";

const SEED = "balance";
/** A shot is far cheaper than a fight, so this many are rolled for each run. */
const SHOTS_IN_RUN = 20;
const AN_HOUR = 3600;

export const stock = loadOperativeStock();

export const percent = (share: number, digits = 1): string => `${(share * 100).toFixed(digits)}%`;

export function played({ state, operatives }: Skirmish, runs: number): Summary {
  return summaryOf(state, simulate({ state, operatives, rules, seed: SEED, from: 0, runs }));
}

/** From the keys of a shot file. */
export function planOf(file: object): Plan {
  return readShotFile(JSON.stringify({ shooter: "Soldier", target: "Civilian", range: 25, ...file }), stock, rules)
    .plan;
}

const example = (path: string, runs: number): Summary => played(loadSkirmish(path, stock), runs);
const fired = (file: object, runs: number): Odds => observedOdds(planOf(file), runs * SHOTS_IN_RUN, seededDice(SEED));

function shareOfWounds(file: object, regions: Region[], runs: number, is: (wound: Wound) => boolean): number {
  const wounds = rollStrikes(planOf(file), runs * SHOTS_IN_RUN, seededDice(SEED)).flatMap(({ wound }) =>
    wound && regions.includes(wound.region) ? wound : [],
  );
  return wounds.filter(is).length / wounds.length;
}

/** Seconds until an untreated Soldier comes to this, or Infinity. */
function secondsBleeding(bleeding: number, until: (operative: Operative) => boolean): number {
  const soldier = planOf({ target: "Soldier" }).target;
  soldier.health.wounds.push(woundSchema.parse({ region: "leftThigh", depth: 1, bleeding }));
  for (let seconds = 1; seconds < AN_HOUR; seconds++) {
    passTime(soldier, 1, rules);
    if (until(soldier)) return seconds;
  }
  return Infinity;
}

export interface Target {
  situation: string;
  aim: string;
  measure(runs: number): [found: string, isMet: boolean];
}

const atLeast = (share: number, least: number): [string, boolean] => [percent(share), share >= least];
const THIGH_SHOT = { shooter: { use: "Veteran", weapon: ".22 pistol" }, aim: "leftThigh", range: 8 };

/** What the Abeceus formulas must achieve. The tests and the balance report both run these. */
export const TARGETS: Target[] = [
  {
    situation: "Mirrored sides on a mirrored map",
    aim: "each wins 47–53% of decided fights, and under 10% are draws",
    measure(runs) {
      const { sides, draws } = example("courtyard.yaml", runs * 4);
      const west = sides[0]!.wins.share / (1 - draws.share);
      return [`${percent(west)}; ${percent(draws.share)} draws`, west >= 0.47 && west <= 0.53 && draws.share < 0.1];
    },
  },
  {
    situation: "A railgun round in an unarmoured torso",
    aim: "dead or critical at least 95% of the time",
    measure(runs) {
      const file = { shooter: { use: "Gunner", weapon: "Railgun rifle" } };
      return atLeast(
        shareOfWounds(file, ["chest", "abdomen", "groin"], runs, ({ depth }) => depth === CRITICAL),
        0.95,
      );
    },
  },
  {
    situation: "A .22 round in a bare thigh",
    aim: "usually light bleeding, moderate pain and a limp",
    measure(runs) {
      const is = ({ bleeding, pain, impairment }: Wound): boolean =>
        bleeding === 2 && pain === 2 && impairment === "limp";
      return atLeast(shareOfWounds(THIGH_SHOT, ["leftThigh"], runs, is), 0.6);
    },
  },
  {
    situation: "A .22 round in an armoured thigh",
    aim: "usually minimal bleeding, minor pain and no impairment",
    measure(runs) {
      const file = { ...THIGH_SHOT, target: { use: "Civilian", armor: "Light leg armour" } };
      const is = ({ bleeding, pain, impairment }: Wound): boolean =>
        bleeding === 1 && pain === 1 && impairment === "none";
      return atLeast(shareOfWounds(file, ["leftThigh"], runs, is), 0.6);
    },
  },
  {
    situation: "A Soldier's snap shot at 25 m at a Veteran behind chest-high cover",
    aim: "kills under 0.5% of the time, and hits at most half as often as in the open",
    measure(runs) {
      const { kill, hit } = fired({ target: { use: "Veteran", cover: 1.3 } }, runs);
      const open = fired({ target: "Veteran" }, runs).hit;
      return [
        `kills ${percent(kill, 2)}; hits ${percent(hit)} against ${percent(open)}`,
        kill < 0.005 && hit <= open / 2,
      ];
    },
  },
  {
    situation: "One Soldier charges 30 m at two in cover",
    aim: "goes down at least 90% of the time",
    measure: (runs) => atLeast(example("balance/charge.yaml", runs).fighters[0]!.down.share, 0.9),
  },
  {
    situation: "Four Soldiers ambush four",
    aim: "the ambushers win at least 80%",
    measure: (runs) => atLeast(example("balance/ambush.yaml", runs).sides[0]!.wins.share, 0.8),
  },
  {
    situation: "One Commando against one Recruit",
    aim: "wins at least 90%",
    measure: (runs) => atLeast(example("balance/commando-against-1.yaml", runs).sides[0]!.wins.share, 0.9),
  },
  {
    situation: "One Commando against six Recruits",
    aim: "loses more often than not",
    measure(runs) {
      const { share } = example("balance/commando-against-6.yaml", runs).sides[1]!.wins;
      return [percent(share), share > 0.5];
    },
  },
  {
    situation: "Firearms 0 to 5, a snap shot at 25 m",
    aim: "each step visibly raises the chance to hit",
    measure(runs) {
      const hits = [0, 1, 2, 3, 4, 5].map((firearms) => fired({ shooter: { use: "Soldier", firearms } }, runs).hit);
      const isRising = hits.slice(1).every((hit, below) => hit > hits[below]! + 0.04);
      return [hits.map((hit) => percent(hit, 0)).join(", "), isRising];
    },
  },
  {
    situation: "An untreated arterial bleed",
    aim: "unconscious within a minute",
    measure() {
      const seconds = secondsBleeding(ARTERIAL_BLEED, (soldier) => statusOf(soldier, rules).state === "unconscious");
      return [`${seconds} s`, seconds <= 60];
    },
  },
  {
    situation: "An untreated light bleed",
    aim: "minutes to treat it before any weakness",
    measure() {
      const minutes = secondsBleeding(LIGHT_BLEED, (soldier) => statusOf(soldier, rules).bloodLoss > 0) / 60;
      return [`${minutes.toFixed(1)} min`, minutes >= 2 && minutes < 60];
    },
  },
];
