import type { Rules } from "../rules/rules.ts";
import { type Order, orderEvent } from "../travel/orders.ts";
import { type Journey, takeStep } from "../travel/take-step.ts";
import { applyEvent } from "./apply-event.ts";
import { isPlayersSide } from "./discovery.ts";
import type { ForceState, Place, WarEvent } from "./events.ts";
import { factsAt, revealEvents } from "./learning.ts";
import { forceIn, forkWar, type War } from "./war.ts";

/** Only the players' side holds up the clock. An enemy Force with no orders stays where it is. */
export function awaitsOrders({ status, faction }: ForceState): boolean {
  return status === "waiting" && isPlayersSide(faction);
}

/** When the Force completes its next step; never, unless it is moving. */
export function dueAt({ status, since, steps }: ForceState): number {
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

/** Moves every Force until `until`. It stops early at an Encounter, and when one of the players' Forces arrives. */
export function advanceClock(from: War, until: number, journey: Journey): WarEvent[] {
  const war = forkWar(from);
  const events: WarEvent[] = [];
  const record = (happened: WarEvent[]): void => {
    for (const event of happened) applyEvent(war, event);
    events.push(...happened);
  };

  let end = until;
  for (let hour = nextEventAt(war); hour <= end && hour < Infinity; hour = nextEventAt(war)) {
    const force = [...war.forces.values()].find((candidate) => dueAt(candidate) === hour)!;
    war.hour = hour;
    const happened = takeStep(war, force, hour, journey);
    record(happened);
    const moved = forceIn(war, force.id);
    record(learnedAt(war, moved.faction, moved.place, journey.rules));
    if (awaitsOrders(moved) || happened.some((event) => event.type === "interrupted")) end = hour;
  }
  const hour = end === Infinity ? war.hour : end;
  return hour > from.hour ? [...events, { type: "clockSet", hour }] : events;
}

/** The clock runs by itself once one of the players' Forces is moving and none of them awaits orders. */
export function giveOrder(from: War, forceId: string, order: Order, journey: Journey): WarEvent[] {
  const force = forceIn(from, forceId);
  const ordered = orderEvent(from, force, order, journey.travellerOf(force), journey.rules);
  const war = forkWar(from);
  applyEvent(war, ordered);
  const own = [...war.forces.values()].filter(({ faction }) => isPlayersSide(faction));
  const runs = own.some(({ status }) => status === "moving") && !own.some(awaitsOrders);
  return runs ? [ordered, ...advanceClock(war, Infinity, journey)] : [ordered];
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
