import type { Rules } from "../rules/rules.ts";

/** Weakest first. */
export const MILITARY_ENTRIES = [
  "Patrol",
  "Squad",
  "Platoon 1",
  "Platoon 2",
  "Platoon 3",
  "Company",
  "Battalion",
] as const;
export const CIVILIAN_ENTRIES = ["Travellers", "Work Crew", "Convoy", "Civilian Expedition", "Militia"] as const;
export const WILD_ENTRIES = ["Pack", "Great Pack"] as const;

export type MilitaryEntry = (typeof MILITARY_ENTRIES)[number];
export type CivilianEntry = (typeof CIVILIAN_ENTRIES)[number];
export type WildEntry = (typeof WILD_ENTRIES)[number];
export type FactionEntry = MilitaryEntry | CivilianEntry;

/** Reads a table whose second and later results begin at these totals. */
export function readBands<Result>(results: readonly Result[], starts: readonly number[], total: number): Result {
  return results[starts.findLastIndex((start) => total >= start) + 1]!;
}

export function securityBonus(secLevel: number, { factionTable }: Rules): number {
  return secLevel * factionTable.perSecLevel;
}

/** The total is a d10 and the Zone's `securityBonus`. */
export function militaryEntry(total: number, { factionTable: from }: Rules): MilitaryEntry {
  const starts = [from.squad, from.platoon1, from.platoon2, from.platoon3, from.company, from.battalion];
  return readBands(MILITARY_ENTRIES, starts, total);
}

export function civilianEntry(face: number, { civilianColumn: from }: Rules): CivilianEntry {
  return readBands(CIVILIAN_ENTRIES, [from.workCrew, from.convoy, from.expedition, from.militia], face);
}

export function wildEntry(face: number, { wildlife }: Rules): WildEntry {
  return readBands(WILD_ENTRIES, [wildlife.greatPack], face);
}
