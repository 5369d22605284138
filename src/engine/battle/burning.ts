import { D10, faceNeeded } from "../dice/pool.ts";
import type { Field, Troop } from "./field.ts";
import { settleLoss, sufferTests } from "./losses.ts";
import { lowest } from "./qualities.ts";
import { NOBODY } from "./state.ts";

/** A burning unit tests Agility to put the fire out. If it fails, its least valued figures test Toughness. */
export function burn(field: Field, troop: Troop): void {
  const { dice, rules, log } = field;
  const need = faceNeeded(lowest(troop.unit, (group) => group.scores.agility) + rules.burning.douseBonus, rules);
  const face = dice.roll(D10, "douse");
  if (face >= need) {
    troop.fighter.burnedBy = NOBODY;
    log?.push({ type: "doused", who: troop.index, face, need });
    return;
  }
  const loss = sufferTests(field, troop, (targets) =>
    targets.toSorted((a, b) => a.stake - b.stake).slice(0, rules.burning.tests),
  );
  log?.push({ type: "burned", who: troop.index, face, need, ...loss });
  settleLoss(field, troop, loss, field.troops[troop.fighter.burnedBy]);
}
