import { D10 } from "../dice/pool.ts";
import type { Rules } from "../rules/rules.ts";
import { encounterTable, type EncounterEntry } from "../sector/encounter-table.ts";
import type { Location } from "../sector/location.ts";
import { secTierOf } from "../sector/security.ts";
import { CIVILIAN_ENTRIES, militaryEntry, securityBonus, type FactionEntry } from "./faction-table.ts";

/** Something that can be hunted, and the results that finding it settles. */
export interface Quarry {
  name: string;
  type: string;
  force?: FactionEntry;
  creature?: string;
}

function quarriesOf({ source, name }: EncounterEntry, secLevel: number, species: string[], rules: Rules): Quarry[] {
  if (source === "wild")
    return [{ name, type: name }, ...species.map((it) => ({ name: it, type: name, creature: it }))];
  const military = Array.from({ length: D10 }, (_, face) =>
    militaryEntry(face + 1 + securityBonus(secLevel, rules), rules),
  );
  const entries: readonly FactionEntry[] = source === "population" ? CIVILIAN_ENTRIES : military;
  return [{ name, type: name }, ...entries.map((force) => ({ name: `${name} ${force}`, type: name, force }))];
}

/** Only what the dice could have brought to a Zone of this SecLevel can be found there. */
export function quarriesAt(location: Location, secLevel: number, species: string[], rules: Rules): Quarry[] {
  const table = encounterTable(location, secTierOf(secLevel, rules), rules);
  return table.flatMap((entry) => quarriesOf(entry, secLevel, species, rules));
}

/** The names of what can be hunted somewhere on a Location, leaving out its species of wildlife. */
export function quarriesOn(location: Location, rules: Rules): string[] {
  const levels = Array.from({ length: location.secLevel + 1 }, (_, level) => level);
  const names = levels.flatMap((level) => quarriesAt(location, level, [], rules)).map(({ name }) => name);
  return [...new Set(names)].sort();
}
