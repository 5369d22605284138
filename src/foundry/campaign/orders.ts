import type { Posture } from "../../engine/travel/evasion.ts";
import type { Order } from "../../engine/travel/orders.ts";
import type { ForceState, Place, WarEvent } from "../../engine/war/events.ts";
import { findActor } from "../models/units.ts";
import { orderRequest, placeRequest } from "./move-requests.ts";
import { amendRequest } from "./sector-requests.ts";
import { latestEntryId, visibleWar } from "./war-store.ts";

/** What this user last chose, which lasts until the page is loaded again. */
export const habits: { posture: Posture; force?: string } = { posture: "basic" };

/** The Forces in the sector to which this user may give orders. */
export function commandedForces(): ForceState[] {
  return visibleWar()?.forces.filter(({ id, name }) => name && findActor(id)?.isOwner) ?? [];
}

export function sendOrder(force: string, order: Order): Promise<string> {
  habits.force = force;
  return orderRequest.ask({ force, order, seen: latestEntryId() });
}

export function sendPlacing(force: string, place?: Place): Promise<string> {
  return placeRequest.ask({ force, ...(place && { place }), seen: latestEntryId() });
}

export async function amendWar(events: WarEvent[]): Promise<void> {
  if (events.length > 0) await amendRequest.ask({ events });
}
