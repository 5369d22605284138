import type { Crew, LeadingScore } from "../covert/crew.ts";
import { intelFor } from "../covert/intel.ts";
import { faceNeeded } from "../dice/pool.ts";
import { standingBonus } from "../patrons/standing.ts";
import { Refusal } from "../refusal.ts";
import type { Rules } from "../rules/rules.ts";
import { GARM } from "../strategy/state.ts";
import type { War } from "../war/war.ts";
import { ANOMALIES, type Answer, type Contact, type ContactKind, HAZARDS } from "./state.ts";

export interface Choice {
  answer: Answer;
  /** The leader's score that is tested, and the lowest face that passes. */
  test?: { score: LeadingScore; need: number };
  /** Lost whatever the outcome. */
  hours?: number;
  refusal?: Refusal | undefined;
}

const TESTED: Partial<Record<ContactKind, LeadingScore>> = {
  debrisField: "agility",
  warpShear: "grit",
  distressCall: "presence",
  crystalReef: "grit",
  garmNest: "agility",
};

export const isAnomaly = (kind: ContactKind): boolean => ANOMALIES.some((anomaly) => anomaly === kind);

/** What a Force can do about a Space Encounter, with the odds of each. */
export function choicesOf(war: War, contact: Contact, crew: Crew, rules: Rules): Choice[] {
  const { force, kind, faction, isHostile, battle } = contact;
  const { space } = rules;
  const test = (score: LeadingScore, bonus = 0) => ({
    score,
    need: faceNeeded(crew.scores[score] + space.testBonus + bonus, rules),
  });
  if (battle) return [];
  if (!faction) {
    const tested = test(TESTED[kind] ?? "intellect", isAnomaly(kind) ? -rules.anomaly.penalty : 0);
    return HAZARDS.some((hazard) => hazard === kind)
      ? [
          { answer: "brave", test: tested },
          { answer: "skirt", hours: space.skirtHours },
        ]
      : [{ answer: "probe", test: tested, hours: space.probeHours }, { answer: "leave" }];
  }
  const fight: Choice = { answer: "fight", refusal: crew.shipHp > 0 ? undefined : new Refusal("Space.noShips") };
  if (kind !== "patrol") return [fight, { answer: "leave" }];
  const run: Choice = { answer: "run", test: test("agility"), hours: space.skirtHours };
  if (isHostile || faction === GARM) return [fight, run];
  const [price, held] = [rules.intel.transponder, intelFor(war, force)];
  return [
    fight,
    run,
    { answer: "parley", test: test("presence", standingBonus(war, faction, rules) - space.parleyPenalty) },
    { answer: "codes", refusal: price > held ? new Refusal("Covert.intel", { price, held }) : undefined },
  ];
}
