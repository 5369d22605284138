import { D10, faceNeeded } from "../../dice/pool.ts";
import { areFriends, isFighting, rangeBetween, type Field, type Troop } from "../field.ts";
import { leaderIn } from "../leadership.ts";
import { isShaken, moraleBonus } from "../morale.ts";
import { commanderOf } from "../qualities.ts";
import type { Action } from "./action.ts";

/** Only a Hierophant can call back a unit that has routed. */
export function unitsToRally(field: Field, troop: Troop): Troop[] {
  const hierophant = leaderIn(troop, "hierophant", field.rules);
  const reach = hierophant?.reach ?? field.rules.morale.rallyReach;
  return field.troops.filter((other) => {
    if (!areFriends(troop, other) || rangeBetween(troop, other) > reach) return false;
    if (other.fighter.status === "routed") return hierophant !== undefined;
    return isFighting(other) && !other.fighter.rallied && isShaken(field, other);
  });
}

export const rally: Action = {
  isOffered(_field, { unit }) {
    const commander = commanderOf(unit);
    return commander?.role === "officer" || commander?.role === "leader" || commander?.leaderClass === "hierophant";
  },
  bar: (field, troop) => (unitsToRally(field, troop).length === 0 ? "noneShaken" : undefined),
  run(field, troop) {
    const { rules, log } = field;
    const need = faceNeeded(moraleBonus(field, troop) + (leaderIn(troop, "hierophant", rules)?.rally ?? 0), rules);
    const face = field.dice.roll(D10, "rally");
    if (face < need) return void log?.push({ type: "rallyFailed", who: troop.index, face, need });
    for (const { fighter, index } of unitsToRally(field, troop)) {
      Object.assign(fighter, { status: "fighting", rallied: true, wavering: false, moraleFailures: 0 });
      log?.push({ type: "rallied", who: troop.index, whom: index, face, need });
    }
  },
};
