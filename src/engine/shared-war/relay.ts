import { FORMAT } from "../limits.ts";
import type { Entry, WarEvent } from "../war/events.ts";
import { keyOf, type Ordered, sharedId, withOrder } from "./order.ts";
import { ALLIED_FORCE, isShared } from "./shared-events.ts";

function relayedEvent(event: WarEvent, { table, relayed }: Entry): WarEvent {
  if (event.type === "clockSet") return { type: "tableDated", hour: event.hour };
  if (event.type === "undone" && !relayed) return { type: "undone", entry: sharedId(table, event.entry) };
  const { heard: _heard, ...told } = event;
  return "force" in told && told.force ? { ...told, force: ALLIED_FORCE } : told;
}

/** What other tables may have of an entry. */
export function relayedCopy(entry: Ordered): Ordered {
  const { table, hour, order, inherited } = entry;
  const events = entry.events
    .filter((event) => isShared(event) || event.type === "clockSet")
    .map((event) => relayedEvent(event, entry))
    .filter((event, index, all) => event.type !== "tableDated" || all[index + 1]?.type !== "tableDated");
  return {
    format: FORMAT,
    id: keyOf(entry),
    table,
    hour,
    order,
    ...(inherited && { inherited }),
    relayed: true,
    events,
  };
}

/** The first entry shows who began the war, and a naming shows that a table has joined, though neither tells anything. */
export function isForOthers({ events, order, relayed }: Ordered): boolean {
  const isTold = (event: WarEvent): boolean => isShared(event) || ["clockSet", "tableNamed"].includes(event.type);
  return relayed === true || order[2] === 0 || events.some(isTold);
}

/** All of a log that may leave its table, with what it has had from others. */
export function sharedPart(entries: readonly Entry[]): Ordered[] {
  return withOrder(entries).filter(isForOthers).map(relayedCopy);
}

/** What this table has played, as it is published. */
export function ownPart(entries: readonly Entry[]): Ordered[] {
  return withOrder(entries)
    .filter((entry) => !entry.relayed && isForOthers(entry))
    .map(relayedCopy);
}

const sortedKeys = (_key: string, value: unknown): unknown =>
  typeof value === "object" && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Whether two entries tell other tables the same, at the same place in the order. */
export function tellTheSame(one: Ordered, other: Ordered): boolean {
  const [a, b] = [one, other].map(relayedCopy).map(({ hour, order, events }) => [hour, order, events]);
  return JSON.stringify(a) === JSON.stringify(b) || JSON.stringify(a, sortedKeys) === JSON.stringify(b, sortedKeys);
}
