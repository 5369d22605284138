import { BLEEDS, PAINS, TIMERS } from "../../engine/operatives/health/health.ts";
import { statusOf } from "../../engine/operatives/health/status.ts";
import { MORALES } from "../../engine/operatives/health/stress.ts";
import type { Operative } from "../../engine/operatives/operative.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import { say } from "./wording.ts";

export interface Condition {
  label: string;
  /** Anyone who looks at the operative can tell. */
  isPlain: boolean;
  isHarm: boolean;
  /** Until it passes. */
  seconds?: number;
}

/** All that ails or helps the operative, gravest first. */
export function conditionsOf(operative: Operative, rules: Rules): Condition[] {
  const status = statusOf(operative, rules);
  const { health, stance, armor } = operative;
  const harm = (key: string, isPlain = false): Condition => ({ label: say(key), isPlain, isHarm: true });
  if (status.state === "dead") return [harm(operative.body === "drone" ? "State.destroyed" : "State.dead", true)];
  const bleed = Math.max(0, ...health.wounds.map(({ bleeding, care }) => (care === "tourniquet" ? 0 : bleeding)));
  const timed = TIMERS.filter((timer) => timer !== "shaken" && health.timers[timer] > 0);
  return [
    status.state !== "active" && harm(`State.${status.state}`, true),
    bleed > 0 && harm(`Bleeding.${BLEEDS[bleed]}`, true),
    status.morale > 0 && harm(`Morale.${MORALES[status.morale]}`),
    status.bloodLoss > 0 && status.bloodLoss < 4 && harm(`BloodLoss.${status.bloodLoss}`),
    status.pain > 0 && harm(`Pain.${PAINS[status.pain]}`),
    status.paralysed && harm("Impairment.paralysis"),
    !status.paralysed && status.legs < 2 && harm("Condition.legOut", true),
    status.limps > 0 && harm("Impairment.limp", true),
    status.arms < 2 && harm("Condition.armOut", true),
    status.hurtArms > 0 && harm("Impairment.arm"),
    status.hurtHands > 0 && harm("Impairment.hand"),
    status.torso && harm("Impairment.torso"),
    status.eyes < 2 && harm(status.eyes === 0 ? "Condition.blind" : "Condition.halfBlind"),
    status.blurred && status.eyes > 0 && harm("Condition.blurred"),
    ...timed.map((timer) => ({
      ...harm(`Condition.${timer}`),
      isHarm: !timer.endsWith("Stim"),
      seconds: health.timers[timer],
    })),
    health.exposure >= 1 && harm("Condition.exposed"),
    status.load.overload > 0 && harm("Condition.overloaded"),
    health.fatigue >= 10 && harm("Condition.fatigued"),
    armor.some(({ raised }) => raised) && { ...harm("Factor.shield", true), isHarm: false },
    status.state === "active" && stance !== "standing" && { ...harm(`Field.stance.${stance}`, true), isHarm: false },
  ].filter((condition) => condition !== false);
}
