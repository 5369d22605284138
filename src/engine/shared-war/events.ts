import * as z from "zod";
import { LIMITS } from "../limits.ts";
import { event, hour } from "../war/event-shape.ts";

/** One name has one spelling, however a keyboard composes its accents. */
export const tableName = z.string().normalize().min(1).max(LIMITS.tableName);

/** An entry's place among all tables': the latest date that its table knew of, a logical clock, and its line in its own log. */
export const orderSchema = z.tuple([hour, z.int().min(0), z.int().min(0)]);

export const TABLE_EVENTS = [
  /** From here on the log is this table's, and so is all that it has played. */
  event("tableNamed", { name: tableName }),
  /** Stands for `clockSet` in a relayed entry, since it moves only the clock of the table that played it. */
  event("tableDated", { hour }),
  event("hostingTaken", { name: tableName, term: z.int().min(1) }),
] as const;

export type TableEvent = z.infer<(typeof TABLE_EVENTS)[number]>;
export type Order = z.infer<typeof orderSchema>;
