import * as z from "zod";
import { event, hour, id } from "../war/event-shape.ts";
import { COMMAND_MODES, strength, voyageSchema } from "./state.ts";

const faction = z.string();
const by = z.int().min(-1000).max(1000);
/** Its words are at `BMD.War.cause.<cause>`. */
const cause = z.string();
const army = { army: id, faction };

// Changes are differences, never totals, so that two tables' results add up.
export const STRATEGY_EVENTS = [
  event("secLevelChanged", { location: id, by, cause }),
  event("alertRaised", { location: id, until: hour }),
  event("armyMustered", { ...army, location: id, strength }),
  event("armyRaised", { ...army, location: id, strength, cause }),
  event("armyOrdered", { ...army, origin: id, strength, ...voyageSchema.shape }),
  event("armyArrived", { ...army, location: id, strength }),
  event("armyAbsorbed", { ...army, location: id, strength }),
  event("armyChanged", { ...army, location: id, by, cause }),
  event("locationTaken", { location: id, faction, loser: faction }),
  event("commandSet", { faction, mode: z.enum(COMMAND_MODES) }),
] as const;

export type StrategyEvent = z.infer<(typeof STRATEGY_EVENTS)[number]>;
