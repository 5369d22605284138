import { FORMAT, LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { locationSchema } from "../sector/location.ts";
import { type Entry, entrySchema, type WarEvent } from "../war/events.ts";
import { tableName } from "./events.ts";
import { LAST_TURN, type Ordered } from "./order.ts";
import { isShared } from "./shared-events.ts";

const QUOTED = 60;

function isWithinBounds(value: unknown): boolean {
  if (typeof value === "string") return value.length <= LIMITS.sharedText;
  if (typeof value === "number") return Math.abs(value) <= LAST_TURN;
  return typeof value !== "object" || value === null || Object.values(value).every(isWithinBounds);
}

const isOf = (table: string, id: string): boolean => id.slice(0, id.lastIndexOf(":")) === table && id.includes(":");

/** An edit is checked against a Location's schema but stored as it came, so it could leave out part of a Center. */
function hasWholeCenters(event: WarEvent): boolean {
  const centers = event.type === "locationEdited" && event.changes.influenceCenters;
  if (!centers) return true;
  const whole = locationSchema.shape.influenceCenters.parse(centers);
  return whole.every((center, index) => Object.keys(center).every((key) => key in centers[index]!));
}

function faultOf(entry: Entry): string | undefined {
  const { format, id, table, order, relayed, events } = entry;
  if (format > FORMAT) return "newer";
  if (!order || !relayed || tableName.safeParse(table).data !== table || !events.every(hasWholeCenters))
    return "damaged";
  if (!isOf(table, id) || events.some((event) => event.type === "undone" && !isOf(table, event.entry))) return "notOwn";
  if (!events.every(isShared)) return "private";
  return isWithinBounds(entry) ? undefined : "tooLarge";
}

/** Refuses what no table could have relayed. The entry has passed its schema. */
export function checkRelayed(entry: Entry): void {
  const fault = faultOf(entry);
  if (fault) throw new Refusal(`Shared.entry.${fault}`, { table: entry.table.slice(0, QUOTED) });
}

function parsed(text: unknown): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return undefined;
  }
}

/** One entry from the log that a table keeps on a hub. */
export function readRelayed(text: unknown, table: string): Ordered {
  if (typeof text === "string" && text.length > LIMITS.hubEntryMegabytes * 1_000_000)
    throw new Refusal("Shared.entry.tooLarge", { table });
  const entry = entrySchema.safeParse(parsed(text)).data;
  if (!entry) throw new Refusal("Shared.entry.damaged", { table });
  if (entry.table !== table) throw new Refusal("Shared.entry.notOwn", { table });
  checkRelayed(entry);
  return entry as Ordered;
}
