import type { Location } from "./location.ts";

const TERRAN_FACTIONS = new Set(["crusaders", "independents", "collaborators"]);
const FREE_TERRANS = new Set(["crusaders", "independents", "terran"]);

export function raceOf(faction: string): string {
  return TERRAN_FACTIONS.has(faction.toLowerCase()) ? "Terran" : faction;
}

/** Free Terrans are one side and the Garm another. Everyone else serves the alien order. */
function sideOf(faction: string): "free" | "garm" | "alien" {
  const name = faction.toLowerCase();
  if (FREE_TERRANS.has(name)) return "free";
  return name === "garm" ? "garm" : "alien";
}

export function areOpposed(one: string, other: string): boolean {
  return sideOf(one) !== sideOf(other);
}

/** Encounters are rolled only in hostile territory. */
export function isHostileTo(faction: string, location: Pick<Location, "influence" | "garmInvasion">): boolean {
  return areOpposed(faction, location.influence) || (location.garmInvasion && areOpposed(faction, "Garm"));
}
