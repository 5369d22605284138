import { sameHex } from "../hex/hex.ts";
import type { Rules } from "../rules/rules.ts";
import { isHostileTo, raceOf } from "./allegiance.ts";
import type { Location } from "./location.ts";
import type { Sector, StarSystem } from "./sector.ts";
import { secLevelsOf } from "./security.ts";

function isSoft(location: Location, rules: Rules): boolean {
  return (
    location.secLevel === rules.sector.softSecLevel &&
    location.atmosphere === "Breathable" &&
    location.popType === "Terran" &&
    location.size >= 5 &&
    location.size <= 7 &&
    location.gravity !== "High" &&
    raceOf(location.influence) !== "Terran" &&
    !location.garmInvasion &&
    isHostileTo("Crusaders", location) &&
    // A referee's rule may call a SecLevel soft that covers the whole map.
    (location.secLevel > 2 || secLevelsOf(location).flat().includes(0))
  );
}

/** A charted alien-held world that a first squad can breathe on, land on unseen and hope to hurt. */
export function firstTarget<System extends Pick<StarSystem, "hex" | "locations">>(
  sector: Pick<Sector, "uncharted"> & { systems: System[] },
  rules: Rules,
): { system: System; location: Location } | undefined {
  for (const system of sector.systems) {
    const location = system.locations.find((candidate) => isSoft(candidate, rules));
    if (location && !sector.uncharted.some((hex) => sameHex(hex, system.hex))) return { system, location };
  }
  return undefined;
}
