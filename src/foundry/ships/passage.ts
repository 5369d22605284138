import { sail } from "../../engine/operatives/ship/voyage.ts";
import type { RequestContext } from "../actions/request.ts";
import type { Note } from "../chat/note-card.ts";
import { disclose, mentionOf } from "../disclosure.ts";
import { allShips, craftOf } from "./craft.ts";

/** Passes the time for every ship. `aboard` are the operatives for whom it has passed too. */
export function sailShips(
  seconds: number,
  { transaction, rules }: RequestContext,
): { aboard: Set<string>; lines: Note[] } {
  const aboard = new Set<string>();
  const lines = allShips().flatMap((actor) => {
    const { ship, crew } = craftOf(actor, transaction);
    // A duplicated ship lists the same people, whose time must pass only once.
    const own = new Map([...crew].filter(([uuid]) => !aboard.has(uuid)));
    for (const uuid of own.keys()) aboard.add(uuid);
    const tidings = sail(ship, own, seconds, rules);
    const data = { name: mentionOf(actor), place: ship.place };
    return disclose(actor, null).known ? tidings.map((tiding) => ({ key: `Ship.Tiding.${tiding}`, data })) : [];
  });
  return { aboard, lines };
}
