import type { War } from "../war/war.ts";

/** It yields nothing, and cannot muster. */
export function isBlockaded(_war: War, _location: string): boolean {
  return false;
}

/** It neither hunts the Crusaders nor attacks what they hold. */
export function isAtTruce(_war: War, _faction: string): boolean {
  return false;
}

/** From 0 to 10: how much one alien faction resents another. */
export function grudge(_war: War, _faction: string, _rival: string): number {
  return 0;
}
