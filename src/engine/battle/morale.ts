import { D10, faceNeeded } from "../dice/pool.ts";
import { isAtHalfStrength, type Unit } from "../units/unit.ts";
import { isFighting, type Field, type Troop } from "./field.ts";
import { leaderOver } from "./leadership.ts";
import { leaveField } from "./losses.ts";
import { commanderOf, gearBonus, hasTrait, stands } from "./qualities.ts";

function isDauntless(unit: Unit): boolean {
  return (
    unit.groups.some((group) => group.traits.includes("alpha") && stands(group)) ||
    commanderOf(unit)?.traits.includes("fearless") ||
    hasTrait(unit, "fearless")
  );
}

/** It makes a Morale check each round. */
export function isShaken({ rules }: Field, { unit }: Troop): boolean {
  return isAtHalfStrength(unit, rules) && !isDauntless(unit);
}

export function isMoraleDue(field: Field, troop: Troop): boolean {
  return isFighting(troop) && !troop.fighter.checked && !troop.fighter.rallied && isShaken(field, troop);
}

/** Presence, Resolve and gear. A Hierophant nearby lends his own Presence. */
export function moraleBonus(field: Field, troop: Troop): number {
  const { unit } = troop;
  const own = commanderOf(unit)?.scores.presence ?? 0;
  const presence = Math.max(own, leaderOver(field, troop, "hierophant")?.group.scores.presence ?? own);
  const zeal = hasTrait(unit, "zealous") ? field.rules.morale.zealousBonus : 0;
  return presence + unit.resolve + gearBonus(unit, "morale") + zeal;
}

export function checkMorale(field: Field, troop: Troop): void {
  const { rules, log } = field;
  const { fighter, index: who } = troop;
  const bonus = moraleBonus(field, troop);
  const need = faceNeeded(bonus, rules);
  const face = field.dice.roll(D10, "morale");
  fighter.checked = true;
  fighter.wavering = face < need;
  if (!fighter.wavering) {
    fighter.actions = Math.min(fighter.actions, rules.morale.actionsOnPass);
    log?.push({ type: "moralePassed", who, face, need });
    return;
  }
  fighter.actions = 0;
  fighter.moraleFailures++;
  const isRout =
    rules.test.target - face - bonus >= rules.morale.routMargin || fighter.moraleFailures >= rules.morale.routFailures;
  const routs = isRout && !hasTrait(troop.unit, "zealous");
  if (routs) leaveField(field, troop, "routed");
  log?.push({ type: routs ? "routed" : "moraleFailed", who, face, need });
}
