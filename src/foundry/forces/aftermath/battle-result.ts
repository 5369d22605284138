import { startStrength, type Battle } from "../../../engine/battle/state.ts";
import type { BattleResult, Veteran } from "../../../engine/forces/aftermath.ts";
import { copyOf } from "../../../engine/changes/changes.ts";
import { canFight, findActor, unitOf } from "../../models/units.ts";
import { forceData, forceOf, isOurs } from "../members.ts";

/** Nothing for a patient, whose fate is settled already. An unlinked token is a copy, and in no Force. */
export function veteranOf(actor: Actor.Implementation, side = 0, strength = 0): Veteran[] {
  const force = actor.isToken ? undefined : forceOf(actor);
  if (force && forceData(force).infirmary.some(({ figure }) => figure === actor.uuid)) return [];
  const unit = copyOf(unitOf(actor));
  const expendable = unit.provisional || !(force || isOurs(actor));
  return [{ uuid: actor.uuid, unit, side, startStrength: strength, force: force?.uuid ?? "", expendable }];
}

export function resultOf({ fighters, sides, round, winner }: Battle): BattleResult {
  const veterans = fighters.flatMap((fighter) => {
    const actor = findActor(fighter.id);
    return actor && canFight(actor) ? veteranOf(actor, fighter.side, startStrength(fighter)) : [];
  });
  const retreated = sides.flatMap((side, index) => (side.retreated ? [index] : []));
  return { veterans, rounds: round, winner, retreated, objectives: 0 };
}
