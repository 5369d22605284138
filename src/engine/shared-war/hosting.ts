import { Refusal } from "../refusal.ts";
import type { WarEvent } from "../war/events.ts";
import type { War } from "../war/war.ts";
import { isEnemyMove, isMapEdit } from "./shared-events.ts";
import { hostsEnemy } from "./state.ts";

/** Nothing, if the table is already the host. Of two claims to one term, the first in the order wins. */
export function takeHosting({ sharing }: War, name: string): WarEvent[] {
  return sharing && sharing.host !== name ? [{ type: "hostingTaken", name, term: sharing.term + 1 }] : [];
}

/** Refuses, before it is written, what every table would set aside. */
export function checkMayRecord(war: War, events: readonly WarEvent[]): void {
  if (!hostsEnemy(war) && events.some((event) => isEnemyMove(event) || isMapEdit(event)))
    throw new Refusal("Shared.hostOnly", { host: war.sharing!.host });
}
