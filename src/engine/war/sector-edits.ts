import type { Location } from "../sector/location.ts";
import type { Sector } from "../sector/sector.ts";
import type { WarEvent } from "./events.ts";
import { startWar } from "./war.ts";

const differs = (a: unknown, b: unknown): boolean => a !== b && JSON.stringify(a) !== JSON.stringify(b);

/** The fields of `after` that are not as in `before`. */
function changesTo<Thing extends object>(before: Thing | undefined, after: Thing): Partial<Thing> | undefined {
  const keys = Object.keys(after) as (keyof Thing)[];
  const changed = keys.filter((key) => differs(before?.[key], after[key])).map((key) => [key, after[key]]);
  return changed.length > 0 ? (Object.fromEntries(changed) as Partial<Thing>) : undefined;
}

/** A referee's edits as events. They name only what changed, so that they leave alone what play has changed meanwhile. */
export function sectorEdits(before: Sector, after: Sector): WarEvent[] {
  const [old, next] = [startWar(before), startWar(after)];
  const events: WarEvent[] = changesTo(old.chart, next.chart) ? [{ type: "chartEdited", chart: next.chart }] : [];
  for (const id of old.locations.keys())
    if (!next.locations.has(id)) events.push({ type: "locationRemoved", location: id });
  for (const id of old.systems.keys()) if (!next.systems.has(id)) events.push({ type: "systemRemoved", system: id });
  for (const [id, system] of next.systems)
    if (changesTo(old.systems.get(id), system)) events.push({ type: "systemSet", system });
  for (const [id, location] of next.locations) {
    const changes = changesTo<Location>(old.locations.get(id), location);
    if (!old.locations.has(id)) events.push({ type: "locationAdded", system: next.homes.get(id)!, location });
    else if (changes) events.push({ type: "locationEdited", location: id, changes });
  }
  return events;
}
