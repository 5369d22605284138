import { hexDistance, type Hex } from "../hex/hex.ts";
import type { Location } from "../sector/location.ts";
import { allFactsOf, centerFact, locationFact } from "../war/facts.ts";
import type { Attitude } from "./response.ts";

/** The facts that locals give away. Friendly ones add the nearest Influence Center that is not yet known to the SecLevel. */
export function toldBy(
  attitude: Attitude | undefined,
  location: Location,
  zone: Hex,
  known: ReadonlySet<string>,
): string[] {
  if (attitude === "Ally") return allFactsOf(location);
  if (attitude !== "Friendly") return [];
  const unknown = location.influenceCenters
    .toSorted((a, b) => hexDistance(a.zone, zone) - hexDistance(b.zone, zone))
    .map(({ id }) => centerFact(location.id, id, "exists"))
    .filter((fact) => !known.has(fact));
  return [locationFact(location.id, "secLevel"), ...unknown.slice(0, 1)];
}
