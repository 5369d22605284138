import { standingBetween } from "../patrons/standing.ts";
import type { War } from "../war/war.ts";

/** It neither hunts the Crusaders nor attacks what they hold. */
export { hasTruce as isAtTruce } from "../patrons/standing.ts";
/** It yields nothing, and cannot muster. */
export { isUnderBlockade as isBlockaded } from "../space/orbit.ts";

/** From 0 to 10: how much one alien faction resents another. */
export function grudge(war: War, faction: string, rival: string): number {
  return Math.max(0, -standingBetween(war, faction, rival));
}
