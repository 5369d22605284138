import { isOnMap } from "../hex/hex.ts";
import type { Location } from "../sector/location.ts";
import { centerKey, CRUSADERS } from "../strategy/state.ts";
import { isPlayersSide } from "../war/discovery.ts";
import type { WarEvent } from "../war/events.ts";
import type { War } from "../war/war.ts";
import { isPlayed } from "./shared-events.ts";
import type { CollisionKind } from "./state.ts";

// A ruling may read only what every table has: Locations, armies, works, and who last changed them.

export interface Ruling {
  /** Without one, the referees need not be told. */
  kind?: CollisionKind;
  other?: string;
  stands: boolean;
  /** The cause of the loss of SecLevels that comes with it, and that must not be counted. */
  spares?: string;
}

export interface Dispute {
  war: War;
  table: string;
  /** The table, if it is another, that last changed a subject. */
  rival: (subject: string) => string | undefined;
}

const holdingOf = (location: string): string => `${location} holder`;

const MOOT: Ruling = { stands: false };
const UNSOUND: Ruling = { kind: "mapRefused", stands: false };

function met(kind: CollisionKind, other: string | undefined, rest: Omit<Ruling, "kind">): Ruling | undefined {
  return other === undefined ? undefined : { kind, other, ...rest };
}

function hasSoundCenters({ size, influenceCenters }: Location): boolean {
  return influenceCenters.length > 0 && influenceCenters.every(({ zone }) => isOnMap(zone, size));
}

function ruleOnGround(event: WarEvent, location: Location, { war, rival }: Dispute): Ruling | undefined {
  const { id, influence, secLevel } = location;
  const overtaken = (spares?: string) =>
    met("overtaken", rival(holdingOf(id)), { stands: false, ...(spares && { spares }) });
  switch (event.type) {
    case "locationTaken":
      if (influence === event.faction)
        return met("takenTwice", rival(holdingOf(id)), { stands: true, spares: "conquest" });
      return influence === event.loser || isPlayed(event) ? undefined : overtaken("conquest");
    case "secLevelChanged": {
      const isStale = isPlayed(event)
        ? event.by < 0 && influence === CRUSADERS
        : event.cause === "levy" && influence === CRUSADERS;
      if (isStale) return overtaken();
      return secLevel + event.by < 0 ? met("spentTwice", rival(id), { stands: true }) : undefined;
    }
    case "armyMustered":
      if (influence !== event.faction) return overtaken();
      return secLevel < event.strength ? met("musteredTwice", rival(id), { stands: true }) : undefined;
    case "armyAbsorbed":
      return influence === event.faction ? undefined : overtaken();
    case "targetKilled": {
      const isDead = !location.influenceCenters.find((center) => center.id === event.center)?.target;
      const other = rival(centerKey(id, event.center)) ?? rival(holdingOf(id));
      return isDead ? met("killedTwice", other, { stands: true, spares: "target" }) : undefined;
    }
    case "targetReplaced":
      return war.successions.has(centerKey(id, event.center)) ? undefined : MOOT;
    case "centerTaken":
      // With no counterattack to follow, it is a garrison taking back its own.
      return event.due === undefined && event.faction !== influence ? MOOT : undefined;
    case "hiveFormed":
    case "locationConsumed":
      return isPlayersSide(influence) ? overtaken() : undefined;
    case "locationEdited":
      return hasSoundCenters({ ...location, ...event.changes }) ? undefined : UNSOUND;
    case "shipClaimed":
      return war.works.get(event.work)?.isGone ? met("claimedTwice", rival(event.work), { stands: true }) : undefined;
    default:
      return undefined;
  }
}

/** An army that one table has sent off is that table's until it comes to rest. */
function ruleOnArmy(event: WarEvent, { war, rival }: Dispute): Ruling | undefined {
  if (event.type !== "armyOrdered" && event.type !== "armyArrived") return undefined;
  const army = war.armies.get(event.army);
  const other = army?.faction === CRUSADERS ? rival(event.army) : undefined;
  if (event.type === "armyArrived") return other === undefined ? undefined : MOOT;
  return army?.voyage ? met("orderedTwice", other, { stands: false }) : undefined;
}

/** What becomes of an event that was played without knowing all that comes before it. Nothing, if it stands as played. */
export function ruleOn(event: WarEvent, dispute: Dispute): Ruling | undefined {
  if (event.type === "locationAdded") return hasSoundCenters(event.location) ? undefined : UNSOUND;
  const location =
    "location" in event && typeof event.location === "string" && dispute.war.locations.get(event.location);
  return ruleOnArmy(event, dispute) ?? (location ? ruleOnGround(event, location, dispute) : undefined);
}

/** What an event changes, for `rival`. */
export function subjectOf(event: WarEvent): string | undefined {
  switch (event.type) {
    case "locationTaken":
      return holdingOf(event.location);
    case "secLevelChanged":
    case "armyMustered":
    case "locationEdited":
      return event.location;
    case "targetKilled":
      return centerKey(event.location, event.center);
    case "armyOrdered":
      return event.army;
    case "shipClaimed":
      return event.work;
    default:
      return undefined;
  }
}
