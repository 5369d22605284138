import * as z from "zod";
import { hexSchema } from "../hex/hex.ts";
import { POP_SIZES } from "../sector/location.ts";
import { event, hour, id } from "../war/event-shape.ts";
import { GRADES, operationSchema } from "./state.ts";

const by = z.int().min(-1_000_000_000).max(1_000_000_000);

/** What a Force's own sheet can lose or gain, besides its rewards. `what` is the stock name of a relic or a ship. */
const FORTUNES = ["isc", "resolve", "hull", "psion", "relic", "ship"] as const;

export const COVERT_EVENTS = [
  event("intelChanged", { force: id, by }),
  event("localIntelChanged", { location: id, by }),
  event("zoneScouted", { location: id, zone: hexSchema }),
  event("networkChanged", { location: id, by }),
  event("heatChanged", { location: id, by }),
  event("unrestSown", { location: id, until: hour }),
  event("operationBegun", operationSchema.shape),
  event("operationCalledOff", operationSchema.pick({ force: true, kind: true, location: true }).shape),
  event("operationEnded", {
    ...operationSchema.pick({ force: true, kind: true, location: true }).shape,
    grade: z.enum(GRADES),
    faces: z.string(),
    successes: z.int(),
  }),
  event("populaceKilled", { force: id, location: id, steps: z.int().min(1).max(POP_SIZES.length) }),
  event("fortune", { force: id, purse: z.enum(FORTUNES), by, what: z.string().optional() }),
] as const;

export type CovertEvent = z.infer<(typeof COVERT_EVENTS)[number]>;
export type Fortune = Extract<CovertEvent, { type: "fortune" }>;
