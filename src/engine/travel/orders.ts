import * as z from "zod";
import { checkOnMap, hexDistance, hexName, hexSchema, sameHex } from "../hex/hex.ts";
import { directPath } from "../hex/path.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { Rules } from "../rules/rules.ts";
import { isLethal, needsBreather } from "../sector/habitat.ts";
import type { Location } from "../sector/location.ts";
import type { ForceState, Step, WarEvent } from "../war/events.ts";
import { homeOf, locationIn, type War } from "../war/war.ts";
import { legSchema, planLegs } from "./route.ts";
import { warpHours } from "./transit-time.ts";
import type { Traveller } from "./traveller.ts";

export const orderSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("march"),
    location: z.string(),
    legs: z.array(legSchema).max(LIMITS.stepsInOrder),
    /** What a Hunting step looks for. */
    quarry: z.string().max(200),
  }),
  /** To a hex of the sector, lifting off first if need be. Its own hex means only to lift off. */
  z.object({ kind: z.literal("fly"), hex: hexSchema }),
  z.object({ kind: z.literal("hold") }),
]);

export type Order = z.infer<typeof orderSchema>;

/** Whether the air would kill some of the Force. */
function wouldSuffocate(traveller: Traveller, location: Pick<Location, "atmosphere">): boolean {
  return traveller.unsealed > 0 && isLethal(location.atmosphere) && needsBreather(traveller.faction, location);
}

function marchSteps(
  war: War,
  force: ForceState,
  order: Extract<Order, { kind: "march" }>,
  traveller: Traveller,
  rules: Rules,
): Step[] {
  const location = locationIn(war, order.location);
  const { hex } = homeOf(war, location.id);
  const { ground } = force.place;
  if (!sameHex(hex, force.place.hex)) throw new Refusal("NotInSystem", { name: force.name });
  if (ground && ground.location !== location.id) throw new Refusal("LiftOffFirst", { name: force.name });
  if (!ground && wouldSuffocate(traveller, location)) throw new Refusal("NoBreathers", { count: traveller.unsealed });

  let last = ground?.zone;
  for (const { zone } of order.legs) {
    checkOnMap(zone, location.size);
    if (last && hexDistance(last, zone) !== 1)
      throw new Refusal("NotAdjacent", { from: hexName(last), to: hexName(zone) });
    last = zone;
  }
  const legs = planLegs({ location, traveller, from: ground?.zone ?? null, hour: war.hour, rules }, order.legs);
  return legs.map(({ zone, posture, hours, isLanding }) => ({
    kind: isLanding ? "landing" : "transit",
    to: { hex, ground: { location: location.id, zone } },
    posture,
    hours,
  }));
}

function flightSteps(
  { name, place, stranded }: ForceState,
  to: z.infer<typeof hexSchema>,
  size: number,
  traveller: Traveller,
  rules: Rules,
): Step[] {
  if (stranded) throw new Refusal("Stranded", { name });
  const path = directPath(place.hex, checkOnMap(to, size), size);
  const hours = warpHours(traveller, rules);
  const warps = path.slice(1).map((hex): Step => ({ kind: "warp", to: { hex }, posture: "basic", hours }));
  const launch: Step = { kind: "launch", to: { hex: place.hex }, posture: "basic", hours: rules.landing.hours };
  return place.ground ? [launch, ...warps] : warps;
}

/** The order that takes up the steps which an Encounter cut short. */
export function resumption({ steps, quarry }: ForceState): Order | undefined {
  const last = steps.at(-1)?.to;
  if (!last?.ground) return last && { kind: "fly", hex: last.hex };
  const legs = steps.flatMap(({ to, posture }) => (to.ground ? { zone: to.ground.zone, posture } : []));
  return { kind: "march", location: last.ground.location, legs, quarry };
}

/** A new order replaces the old one, and starts from the last place that the Force reached. */
export function orderEvent(war: War, force: ForceState, order: Order, traveller: Traveller, rules: Rules): WarEvent {
  if (order.kind === "hold") return { type: "held", force: force.id };
  const steps =
    order.kind === "march"
      ? marchSteps(war, force, order, traveller, rules)
      : flightSteps(force, order.hex, war.chart.size, traveller, rules);
  if (steps.length === 0) throw new Refusal("AlreadyThere", { name: force.name });
  return {
    type: "ordered",
    force: force.id,
    hour: war.hour,
    steps,
    quarry: order.kind === "march" ? order.quarry : "",
  };
}
