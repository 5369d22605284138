import * as z from "zod";
import { event, hour, id } from "../war/event-shape.ts";
import { AGENDAS, directiveSchema, PATRON_REGISTERS } from "./state.ts";

const faction = z.string();
/** `patron` is the lieutenant's name. */
const lieutenant = { agenda: z.enum(AGENDAS), patron: z.string() };

export const PATRON_EVENTS = [
  event("standingChanged", { faction, other: faction, by: z.int().min(-20).max(20) }),
  event("truceMade", { faction, until: hour }),
  event("truceBroken", { faction }),
  event("treasuryChanged", { ...lieutenant, by: z.int() }),
  event("powerChanged", { ...lieutenant, by: z.int() }),
  event("directiveSet", { ...directiveSchema.shape, ...lieutenant }),
  event("directiveClosed", {
    ...directiveSchema.shape,
    ...lieutenant,
    outcome: z.enum(["done", "lapsed", "failed", "withdrawn"]),
  }),
  event("reportBought", { ...lieutenant, location: id, ...PATRON_REGISTERS.reports.shape }),
  /** A blank user gives it back to the referee. */
  event("seatGiven", { seat: id, user: id }),
] as const;

export type PatronEvent = z.infer<(typeof PATRON_EVENTS)[number]>;
