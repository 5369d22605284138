import { D10 } from "../dice/pool.ts";
import type { Hex } from "../hex/hex.ts";
import type { Rules } from "../rules/rules.ts";
import { encounterTable } from "../sector/encounter-table.ts";
import type { Location } from "../sector/location.ts";
import { secLevelAt, secTierOf } from "../sector/security.ts";
import { MILITARY_ENTRIES, militaryEntry, securityBonus, type MilitaryEntry } from "./faction-table.ts";

const MIDDLE_FACE = 6;

export interface Threat {
  faction: string;
  entry: MilitaryEntry;
  /** The entry's place on the Faction Table, from 0. */
  rank: number;
  /** That an Encounter in this Zone is with the Influence at all. */
  chance: number;
}

/** The middling military Force that the Influence keeps in a Zone. */
export function likelyThreat(location: Location, zone: Hex, rules: Rules): Threat {
  const secLevel = secLevelAt(location, zone);
  const entry = militaryEntry(MIDDLE_FACE + securityBonus(secLevel, rules), rules);
  const table = encounterTable(location, secTierOf(secLevel, rules), rules);
  const chance = table.filter(({ source }) => source === "influence").length / D10;
  return { faction: location.influence, entry, rank: MILITARY_ENTRIES.indexOf(entry), chance };
}
