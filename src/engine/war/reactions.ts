import { scouting } from "../covert/intel.ts";
import { fulfilment } from "../patrons/fulfilment.ts";
import { repute } from "../patrons/repute.ts";
import type { Rules } from "../rules/rules.ts";
import { blockadesBroken } from "../space/orbit.ts";
import type { WarEvent } from "./events.ts";
import type { War } from "./war.ts";

/** What follows from an event, whoever recorded it. Each event that it yields is recorded before it is asked for the next. */
export const REACTIONS: ((war: War, event: WarEvent, rules: Rules) => Iterable<WarEvent>)[] = [
  scouting,
  blockadesBroken,
  repute,
  fulfilment,
];
