import type { Rules } from "../rules/rules.ts";
import { rollWarp } from "../space/contacts.ts";
import { type Order, orderEvent } from "../travel/orders.ts";
import { type Journey, takeStep } from "../travel/take-step.ts";
import { isPlayersSide } from "./discovery.ts";
import { Draft } from "./draft.ts";
import type { Due } from "./due.ts";
import type { ForceState, Place, WarEvent } from "./events.ts";
import { factsAt, revealEvents } from "./learning.ts";
import { scheduleOf } from "./schedule.ts";
import { forceIn, type War } from "./war.ts";

/** Only the players' side holds up the clock. An enemy Force with no orders stays where it is. */
export function awaitsOrders({ status, faction }: ForceState): boolean {
  return status === "waiting" && isPlayersSide(faction);
}

/** When the Force completes its next step; never, unless it is moving. */
function dueAt({ status, since, steps }: ForceState): number {
  return status === "moving" && steps[0] ? since + steps[0].hours : Infinity;
}

export function arrivesAt({ since, steps }: ForceState): number {
  return steps.reduce((hour, step) => hour + step.hours, since);
}

export function nextEventAt(war: War): number {
  return Math.min(...[...war.forces.values()].map(dueAt));
}

function learnedAt(war: War, faction: string, place: Place, rules: Rules): WarEvent[] {
  return isPlayersSide(faction) ? revealEvents(war, factsAt(war, place, rules)) : [];
}

function moveForces(draft: Draft, journey: Journey): void {
  const { war } = draft;
  for (const { id } of war.forces.values()) {
    if (dueAt(forceIn(war, id)) > war.hour) continue;
    const isWarp = forceIn(war, id).steps[0]?.kind === "warp";
    draft.record(...takeStep(war, forceIn(war, id), war.hour, journey));
    if (isWarp) draft.record(...rollWarp(war, forceIn(war, id), journey.rules, journey.dice));
    const moved = forceIn(war, id);
    draft.record(...learnedAt(war, moved.faction, moved.place, journey.rules));
    draft.mustStop ||= awaitsOrders(moved);
  }
}

/**
 * Runs the war until `until`, or with `Infinity` for as long as a Force is moving. It stops early where someone must
 * decide. A `clockSet` goes before each hour's events, which dates them.
 */
export function runClock(draft: Draft, until: number, journey: Journey): void {
  const { war, events } = draft;
  const done = new Set<string>();
  const keyOf = ({ id, hour }: Due): string => `${id} ${hour}`;
  const setClock = (hour: number): void => {
    if (hour <= war.hour) return;
    if (events.at(-1)?.type === "clockSet") events.pop();
    draft.record({ type: "clockSet", hour });
  };

  for (;;) {
    const schedule = scheduleOf(war, journey.rules).filter((due) => !done.has(keyOf(due)));
    const step = nextEventAt(war);
    const hour = Math.min(step, schedule[0]?.hour ?? Infinity);
    const isOver = draft.mustStop || (until === Infinity && step === Infinity);
    if (hour > (isOver ? war.hour : until)) {
      if (!isOver) setClock(until);
      return;
    }
    setClock(hour);
    moveForces(draft, journey);
    for (const due of schedule.filter((other) => other.hour <= war.hour)) {
      done.add(keyOf(due));
      due.happen(draft, journey);
    }
  }
}

export function advanceClock(from: War, until: number, journey: Journey): WarEvent[] {
  const draft = new Draft(from, journey.rules);
  runClock(draft, until, journey);
  return draft.events;
}

/** The clock runs by itself once one of the players' Forces is moving and none of them awaits orders. */
export function giveOrder(from: War, forceId: string, order: Order, journey: Journey): WarEvent[] {
  const force = forceIn(from, forceId);
  const ordered = orderEvent(from, force, order, journey.travellerOf(force), journey.rules);
  const draft = new Draft(from, journey.rules);
  draft.record(ordered);
  const own = [...draft.war.forces.values()].filter(({ faction }) => isPlayersSide(faction));
  const runs = own.some(({ status }) => status === "moving") && !own.some(awaitsOrders);
  if (runs) runClock(draft, Infinity, journey);
  return draft.events;
}

/** The referee puts a Force anywhere, in no time and with no roll. It also gives a stranded Force a craft. */
export function placeForce(
  war: War,
  force: Pick<ForceState, "id" | "name" | "faction">,
  place: Place,
  rules: Rules,
): WarEvent[] {
  const { id, name, faction } = force;
  return [{ type: "placed", force: id, name, faction, place }, ...learnedAt(war, faction, place, rules)];
}
