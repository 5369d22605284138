import type { Rules } from "../../rules/rules.ts";
import { attackOdds, type Odds } from "../attack/odds.ts";
import { attackBar, planAttack } from "../attack/plan.ts";
import { PLAIN_SITUATION, type Situation } from "../attack/situation.ts";
import { secondsOfBlood } from "../health/bleeding.ts";
import { ARTERIAL_BLEED, woundSchema } from "../health/health.ts";
import { speedAt, statusOf } from "../health/status.ts";
import { breakpointsOf, rallyStrength, resisted } from "../health/stress.ts";
import { UNARMED } from "../kit/items.ts";
import { handlingSeconds } from "../kit/supplies.ts";
import { operativeSchema, type Operative } from "../operative.ts";
import { checkPercent } from "./checks.ts";

/** An unarmoured person who stands still. */
export const DUMMY = operativeSchema.parse({});

/** The odds with the weapon in hand, taken as loaded. `undefined` when the attack cannot be made. */
export function trial(
  attacker: Operative,
  target: Operative,
  changes: Partial<Situation>,
  rules: Rules,
): Odds | undefined {
  const held = attacker.weapons.find(({ place }) => place === "hands") ?? UNARMED;
  const weapon = { ...held, rounds: held.capacity };
  const situation = { ...PLAIN_SITUATION, ...changes };
  return attackBar(attacker, weapon, situation, rules)
    ? undefined
    : attackOdds(planAttack(attacker, weapon, target, situation, rules));
}

export interface Figure {
  name: string;
  value: number;
  unit: "percent" | "seconds" | "speed" | "kilograms" | "plain";
  /** Less of it is better. */
  isCost?: boolean;
}

/** What a build amounts to in play. */
export function figuresOf(operative: Operative, rules: Rules): Figure[] {
  const status = statusOf(operative, rules);
  const hit = (name: string, changes: Partial<Situation>): Figure => ({
    name,
    unit: "percent",
    value: 100 * (trial(operative, DUMMY, changes, rules)?.anyHit ?? 0),
  });
  const check = (name: string, value: number): Figure => ({ name, unit: "percent", value });
  const bleeding = {
    ...operative,
    health: { ...DUMMY.health, wounds: [woundSchema.parse({ bleeding: ARTERIAL_BLEED })] },
  };
  return [
    hit("snap", {}),
    hit("aimed", { mode: "aimed" }),
    hit("far", { mode: "aimed", range: 200 }),
    hit("burst", { mode: "burst", range: 10 }),
    hit("dark", { visibility: "dark", range: 10 }),
    check("punch", 100 * (trial({ ...operative, weapons: [] }, DUMMY, { range: 1 }, rules)?.anyHit ?? 0)),
    check("bandage", checkPercent(operative, "medicine", "hard", rules, status)),
    check("surgery", checkPercent(operative, "traumaSurgery", "hard", rules, status)),
    check("notice", checkPercent(operative, "awareness", "hard", rules, status)),
    { name: "run", unit: "speed", value: speedAt(operative, status, "run", rules) },
    { name: "carry", unit: "kilograms", value: status.load.limit },
    { name: "reload", unit: "seconds", value: handlingSeconds(operative, "reload", rules), isCost: true },
    { name: "bleed", unit: "seconds", value: secondsOfBlood(bleeding, rules) },
    { name: "breakpoint", unit: "plain", value: breakpointsOf(operative, rules).find((at) => at > 0) ?? Infinity },
    {
      name: "fright",
      unit: "plain",
      value: Math.round(resisted(operative, rules.stress.allyKilled, rules)),
      isCost: true,
    },
    { name: "rally", unit: "plain", value: rallyStrength(operative, rules) },
  ];
}
