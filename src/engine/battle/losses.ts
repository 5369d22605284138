import { faceNeeded, rollTests } from "../dice/pool.ts";
import { figuresLeft, strengthOf } from "../units/unit.ts";
import { applyCasualties, rollCasualties } from "../volley/casualties.ts";
import { lineUp, type Target } from "../volley/targets.ts";
import { areFriends, isFighting, passengersOf, type Field, type Troop } from "./field.ts";
import { seatsIn } from "./qualities.ts";
import { NOBODY, type Fighter } from "./state.ts";

export interface Loss {
  hp: number;
  figures: number;
}

/** What a unit lost to something that changed its figures. */
export function lossFrom({ unit }: Troop, harm: () => void): Loss {
  const hp = strengthOf(unit);
  const figures = figuresLeft(unit);
  harm();
  return { hp: hp - strengthOf(unit), figures: figures - figuresLeft(unit) };
}

/** Toughness tests that no Protection stops. */
export function sufferTests({ dice, rules }: Field, troop: Troop, pick: (targets: Target[]) => Target[]): Loss {
  const targets = lineUp(troop.unit, rules);
  return lossFrom(troop, () => applyCasualties(troop.unit, rollCasualties(pick(targets), targets, dice, rules)));
}

/** Its passengers go with it. */
export function leaveField(field: Field, troop: Troop, status: Fighter["status"]): void {
  for (const { fighter } of [troop, ...passengersOf(field, troop)]) {
    fighter.status = status;
    fighter.actions = 0;
  }
}

/** Each figure tests Agility to get clear, and takes Toughness tests if it fails. */
function spill(field: Field, passenger: Troop, wreck: Troop, culprit: Troop | undefined): void {
  const { dice, rules } = field;
  const tests = wreck.unit.scale === "ship" ? rules.wreck.shipTests : rules.wreck.vehicleTests;
  const isCaught = ({ group }: Target): boolean => {
    const need = faceNeeded(passenger.unit.groups[group]!.scores.agility + rules.wreck.escapeBonus, rules);
    return rollTests(dice, 1, need, "escape") === 0;
  };
  passenger.fighter.carrier = NOBODY;
  const loss = sufferTests(field, passenger, (targets) =>
    targets.filter(isCaught).flatMap((target) => Array<Target>(tests).fill(target)),
  );
  field.log?.push({ type: "spilled", who: passenger.index, whom: wreck.index, ...loss });
  settleLoss(field, passenger, loss, culprit);
}

export function seatsFree(field: Field, carrier: Troop): number {
  return passengersOf(field, carrier).reduce((seats, { unit }) => seats - figuresLeft(unit), seatsIn(carrier.unit));
}

/** What follows from HP that a unit has already lost: the tally, its passengers' fate, and its own. */
export function settleLoss(field: Field, victim: Troop, loss: Loss, culprit: Troop | undefined): void {
  if (loss.hp > 0) field.battle.lastHarmRound = field.battle.round;
  if (culprit && !areFriends(culprit, victim)) {
    culprit.fighter.kills += loss.hp;
    culprit.fighter.figuresKilled += loss.figures;
  }
  if (loss.figures === 0 || !isFighting(victim)) return;
  const isDestroyed = strengthOf(victim.unit) === 0;
  if (isDestroyed) field.log?.push({ type: "destroyed", who: victim.index });
  for (const passenger of passengersOf(field, victim).reverse())
    if (seatsFree(field, victim) < 0) spill(field, passenger, victim, culprit);
  if (isDestroyed) leaveField(field, victim, "destroyed");
}
