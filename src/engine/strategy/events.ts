import * as z from "zod";
import { event, hour, id, phraseSchema } from "../war/event-shape.ts";
import { COMMAND_MODES, moveSchema, strength, voyageSchema, workSchema } from "./state.ts";

const faction = z.string();
const by = z.int().min(-1000).max(1000);
const gain = z.int().min(-1_000_000).max(1_000_000);
/** Its words are at `BMD.War.cause.<cause>`. */
const cause = z.string();
const army = { army: id, faction };
const center = { location: id, center: id };
/** The Force that did it. */
const force = id.optional();

// Changes are differences, never totals, so that two tables' results add up.
export const ARMY_EVENTS = [
  event("armyMustered", { ...army, location: id, strength }),
  event("armyRaised", { ...army, location: id, strength, cause }),
  event("armyOrdered", { ...army, origin: id, strength, ...voyageSchema.shape }),
  event("armyArrived", { ...army, location: id, strength }),
  event("armyAbsorbed", { ...army, location: id, strength }),
  event("armyChanged", { ...army, location: id, by, cause }),
  event("siegeBegun", { ...army, location: id, strength, due: hour }),
  /** Without `due`, it is over. */
  event("siegeFought", { army: id, due: hour.optional() }),
  event("siegeLifted", { location: id, faction }),
  event("commandSet", { faction, mode: z.enum(COMMAND_MODES) }),
  event("moveProposed", { proposal: id, hour, move: moveSchema, reason: phraseSchema }),
  event("proposalClosed", { proposal: id }),
] as const;

export const GROUND_EVENTS = [
  event("secLevelChanged", { location: id, by, cause, force }),
  event("alertRaised", { location: id, until: hour }),
  event("forceSighted", { faction, force: id, location: id, hour }),
  event("targetKilled", { ...center, target: z.string(), due: hour, force }),
  event("targetReplaced", { ...center, target: z.string() }),
  /** `due` is when the garrison will counterattack. */
  event("centerTaken", { ...center, site: z.string(), faction, due: hour.optional(), force }),
  event("counterattackPutOff", { ...center, due: hour }),
  event("locationTaken", { location: id, faction, loser: faction, force }),
  event("hiveFormed", { location: id, due: hour }),
  event("locationConsumed", { location: id }),
] as const;

export const HOLDING_EVENTS = [
  event("storesChanged", { faction, recruits: gain, materials: gain, energy: gain, cause }),
  event("workBegun", { work: id, ...workSchema.shape, due: hour }),
  event("workFinished", { work: id, ...workSchema.shape }),
  event("workSeized", { work: id, ...workSchema.shape }),
  event("shipClaimed", { work: id, location: id, force: id }),
  event("rewarded", {
    force: id,
    infamy: gain.optional(),
    isc: gain.optional(),
    supplies: gain.optional(),
    rescued: gain.optional(),
  }),
] as const;

export const STRATEGY_EVENTS = [...ARMY_EVENTS, ...GROUND_EVENTS, ...HOLDING_EVENTS] as const;

export type ArmyEvent = z.infer<(typeof ARMY_EVENTS)[number]>;
export type GroundEvent = z.infer<(typeof GROUND_EVENTS)[number]>;
export type HoldingEvent = z.infer<(typeof HOLDING_EVENTS)[number]>;
