import { spendCharge } from "../../units/equipment.ts";
import { gearValue } from "../../units/profile.ts";
import { enemiesOf, rangeBetween, type Field, type Troop } from "../field.ts";
import { bestGear, gearBonus, lowest } from "../qualities.ts";
import type { Action } from "./action.ts";

export function reveal({ log }: Field, finder: Troop, found: readonly Troop[]): void {
  for (const { fighter, unit, index } of found) {
    fighter.revealed = fighter.exposed = unit.scouted = true;
    log?.push({ type: "revealed", who: finder.index, whom: index });
  }
  if (found.length === 0) log?.push({ type: "foundNothing", who: finder.index });
}

/** Each point of stealth cancels a point of the scanner. */
export function unitsToScan(field: Field, troop: Troop): Troop[] {
  const power = gearBonus(troop.unit, "scanner");
  return enemiesOf(field, troop).filter((enemy) => {
    const stealth = lowest(enemy.unit, (group) => gearValue(group, "stealth"));
    return !enemy.fighter.revealed && rangeBetween(troop, enemy) <= (power - stealth) * field.rules.kit.scannerReach;
  });
}

export const scan: Action = {
  isOffered: (_field, { unit }) => bestGear(unit, "scanner") !== undefined,
  run(field, troop) {
    reveal(field, troop, unitsToScan(field, troop));
    spendCharge(bestGear(troop.unit, "scanner")!);
  },
};

export const smoke: Action = {
  isOffered: (_field, { unit }) => bestGear(unit, "smoke") !== undefined,
  bar: (_field, { fighter }) => (fighter.smoke > 0 ? "already" : undefined),
  run({ log }, { fighter, unit, index }) {
    const canister = bestGear(unit, "smoke")!;
    fighter.smoke = canister.value;
    spendCharge(canister);
    log?.push({ type: "smoke", who: index });
  },
};
