import type { Dice } from "../dice/dice.ts";
import { D10 } from "../dice/pool.ts";
import type { Rules } from "../rules/rules.ts";
import type { Unit } from "../units/unit.ts";
import type { Target } from "./targets.ts";

/** A failed Toughness test. */
export interface Harm {
  target: Target;
  hpLost: number;
  eliminated: boolean;
}

export interface Casualties {
  harms: Harm[];
  eliminated: number;
  /** Tests that fell on a figure already eliminated. No die is rolled for them. */
  testsLost: number;
}

/** One Toughness test, as a card shows it. */
export interface LoggedTest {
  target: Target;
  toughness: number;
  wound?: number;
  outcome: "held" | "wounded" | "eliminated";
}

/** The defender's half of a volley: Toughness tests, and a Wound roll after each failure that leaves HP. */
export function rollCasualties(
  tests: readonly Target[],
  targets: readonly Target[],
  dice: Dice,
  rules: Rules,
  log?: LoggedTest[],
): Casualties {
  // Only figures harmed in this volley have an entry, so a large unit costs nothing to set up.
  const hpNow = Array<number | undefined>(targets.length);
  const casualties: Casualties = { harms: [], eliminated: 0, testsLost: 0 };
  for (let index = 0; index < tests.length; index++) {
    const target = tests[index]!;
    const hp = hpNow[target.index] ?? target.hp;
    if (hp === 0) {
      casualties.testsLost++;
      continue;
    }
    const toughness = dice.roll(D10, "toughness");
    if (toughness >= target.toughnessNeed) {
      log?.push(loggedTest(target, toughness, 0, "held"));
      continue;
    }
    const hpLost = Math.min(hp, rules.casualties.hpPerFailure);
    const wound = hpLost < hp ? dice.roll(D10, "wound") : 0;
    const eliminated = wound < target.woundNeed;
    hpNow[target.index] = eliminated ? 0 : hp - hpLost;
    casualties.harms.push({ target, hpLost, eliminated });
    if (eliminated) casualties.eliminated++;
    log?.push(loggedTest(target, toughness, wound, eliminated ? "eliminated" : "wounded"));
  }
  return casualties;
}

function loggedTest(target: Target, toughness: number, wound: number, outcome: LoggedTest["outcome"]): LoggedTest {
  return { target, toughness, ...(wound > 0 && { wound }), outcome };
}

export function applyCasualties(unit: Unit, { harms }: Casualties): void {
  for (const { target, hpLost, eliminated } of harms) {
    const member = unit.groups[target.group]!.members[target.member]!;
    member.wounds += hpLost;
    member.out = eliminated;
  }
}
