import { CRUSADERS } from "../strategy/state.ts";
import type { WarEvent } from "../war/events.ts";

type Types = ReadonlySet<WarEvent["type"]>;

/** Stands for a Force of another table, whose name and roster stay at home. */
export const ALLIED_FORCE = "allied";

const MAP_EDITS: Types = new Set(["chartEdited", "systemSet", "systemRemoved", "locationAdded", "locationRemoved"]);

/** Every other type is private to its table. One that changes a Location, an army or a work must be listed. */
const SHARED: Types = new Set([
  ...MAP_EDITS,
  "locationEdited",
  "undone",
  "tableDated",
  "hostingTaken",
  "armyMustered",
  "armyRaised",
  "armyOrdered",
  "armyArrived",
  "armyAbsorbed",
  "armyChanged",
  "siegeBegun",
  "siegeFought",
  "siegeLifted",
  "secLevelChanged",
  "targetKilled",
  "targetReplaced",
  "centerTaken",
  "locationTaken",
  "hiveFormed",
  "locationConsumed",
  "workBegun",
  "workFinished",
  "workSeized",
  "shipClaimed",
  "populaceKilled",
  "anomalySpent",
]);

export const isShared = ({ type }: WarEvent): boolean => SHARED.has(type);

/** Only the host adds to the map or takes from it. Any table may edit a Location. */
export const isMapEdit = ({ type }: WarEvent): boolean => MAP_EDITS.has(type);

export function isEnemyMove(event: WarEvent): boolean {
  switch (event.type) {
    case "armyMustered":
    case "armyOrdered":
    case "armyArrived":
    case "armyAbsorbed":
    case "siegeBegun":
      return event.faction !== CRUSADERS;
    case "secLevelChanged":
      return event.cause === "levy";
    default:
      return event.type === "hiveFormed" || event.type === "locationConsumed";
  }
}

/** A Force did it, so it was played at a table. An army's order names a Force only as its quarry. */
export function isPlayed(event: WarEvent): boolean {
  return "force" in event && Boolean(event.force) && event.type !== "armyOrdered";
}
