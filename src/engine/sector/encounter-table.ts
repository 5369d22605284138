import { D10 } from "../dice/pool.ts";
import type { Rules } from "../rules/rules.ts";
import { raceOf } from "./allegiance.ts";
import type { Location } from "./location.ts";
import type { SecTier } from "./security.ts";

export interface EncounterEntry {
  source: "influence" | "wild" | "population" | "garm";
  /** The faction, the race, `Wild` or `Garm`. */
  name: string;
}

type Inhabited = Pick<Location, "influence" | "popType" | "popSize" | "biosphere" | "garmInvasion">;

function wildEntries({ biosphere }: Inhabited, tier: SecTier, { encounterTable: rule }: Rules): number {
  const natural = { Barren: 0, Microbial: 0, Flora: rule.flora, Fauna: rule.fauna, Megafauna: rule.megafauna };
  const bySecurity = { low: rule.lowWild, medium: rule.mediumWild, high: -rule.highInfluence };
  return Math.max(0, natural[biosphere] + bySecurity[tier]);
}

function hasSubjectPeople({ influence, popType, popSize }: Inhabited): boolean {
  return popSize !== "None" && raceOf(influence).toLowerCase() !== raceOf(popType).toLowerCase();
}

/** The ten results for faces 1 to 10: Influence, then Wild, PopType and Garm. */
export function encounterTable(location: Inhabited, tier: SecTier, rules: Rules): EncounterEntry[] {
  const run = (length: number, source: EncounterEntry["source"], name: string): EncounterEntry[] =>
    Array.from({ length }, () => ({ source, name }));
  return [
    ...run(D10, "influence", location.influence),
    ...run(wildEntries(location, tier, rules), "wild", "Wild"),
    ...run(hasSubjectPeople(location) ? rules.encounterTable.population : 0, "population", location.popType),
    ...run(location.garmInvasion ? rules.encounterTable.garm : 0, "garm", "Garm"),
  ].slice(-D10);
}

export interface FaceRange {
  /** `1–4`, or `7` alone. */
  faces: string;
  name: string;
}

/** Any d10 table as it is printed, with equal neighbours joined. */
export function faceRanges(names: readonly string[]): FaceRange[] {
  const starts = names.flatMap((name, index) => (name === names[index - 1] ? [] : [{ name, first: index + 1 }]));
  return starts.map(({ name, first }, index) => {
    const last = (starts[index + 1]?.first ?? names.length + 1) - 1;
    return { name, faces: first === last ? `${first}` : `${first}–${last}` };
  });
}
