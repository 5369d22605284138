import { figuresLeft } from "../../units/unit.ts";
import { aimAt, type WeighedAim } from "../aim.ts";
import { shoot } from "../attack.ts";
import {
  areFriends,
  enemiesOf,
  isDeployed,
  isFighting,
  passengersOf,
  rangeBetween,
  type Field,
  type Troop,
} from "../field.ts";
import { leaveField, seatsFree } from "../losses.ts";
import { place } from "../movement.ts";
import { hasTrait, seatsIn } from "../qualities.ts";
import { NOBODY } from "../state.ts";
import type { Action } from "./action.ts";

export const takeCover: Action = {
  isOffered: (_field, { unit }) => unit.scale === "infantry" && !hasTrait(unit, "flying"),
  bar: (_field, { fighter }) => (fighter.tookCover ? "already" : undefined),
  run({ log }, { fighter, index }) {
    fighter.tookCover = true;
    log?.push({ type: "tookCover", who: index });
  },
};

function carriersFor(field: Field, troop: Troop): Troop[] {
  return field.troops.filter(
    (other) =>
      areFriends(troop, other) &&
      isDeployed(other) &&
      other.unit.scale !== "infantry" &&
      rangeBetween(troop, other) <= field.rules.battle.touch &&
      seatsFree(field, other) >= figuresLeft(troop.unit),
  );
}

export const embark: Action = {
  isOffered: ({ troops }, troop) =>
    troop.unit.scale === "infantry" &&
    troop.fighter.carrier === NOBODY &&
    troops.some((other) => areFriends(troop, other) && isFighting(other) && seatsIn(other.unit) > 0),
  bar: (field, troop) => (carriersFor(field, troop).length === 0 ? "noCarrier" : undefined),
  targets: carriersFor,
  run(field, troop, carrier) {
    Object.assign(troop.fighter, { carrier: carrier.index, tookCover: false, cover: "none", moved: true });
    place(field, troop, carrier.fighter);
    field.log?.push({ type: "embarked", who: troop.index, whom: carrier.index });
  },
};

export const disembark: Action = {
  isOffered: (_field, { fighter }) => fighter.carrier !== NOBODY,
  worksEmbarked: true,
  run({ log }, { fighter, index }) {
    log?.push({ type: "disembarked", who: index, whom: fighter.carrier });
    fighter.carrier = NOBODY;
    fighter.moved = true;
  },
};

/** The enemy that can hurt the unit most fires once, for free. */
function partingVolley(field: Field, troop: Troop): void {
  let best: { enemy: Troop; aim: WeighedAim } | undefined;
  for (const enemy of enemiesOf(field, troop)) {
    const aim = aimAt(field, enemy, troop, "standard") ?? aimAt(field, enemy, troop, "assault");
    if (aim && aim.loss > (best?.aim.loss ?? 0)) best = { enemy, aim };
  }
  if (best) shoot(field, best.enemy, best.aim, true);
}

export const withdraw: Action = {
  isOffered: () => true,
  run(field, troop) {
    field.battle.sides[troop.fighter.side]!.retreated = true;
    if (!hasTrait(troop.unit, "skirmisher")) partingVolley(field, troop);
    if (!isFighting(troop)) return;
    for (const { fighter } of [troop, ...passengersOf(field, troop)]) fighter.leftByChoice = true;
    leaveField(field, troop, "withdrawn");
    field.log?.push({ type: "withdrew", who: troop.index });
  },
};
