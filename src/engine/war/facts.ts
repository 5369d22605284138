import { type Hex, hexName } from "../hex/hex.ts";
import type { Location } from "../sector/location.ts";

// A fact is a key such as `s3-1 secLevel`. Players know its present value once the key is in the war's `known`.

/** What a look from orbit shows. */
export const SURVEY_FACTS = ["name", "atmosphere", "biosphere", "gravity", "climate"] as const;
/** What a Force learns by standing on the ground. */
export const GROUND_FACTS = ["influence", "popType", "popSize", "garmInvasion"] as const;
export const LOCATION_FACTS = [...SURVEY_FACTS, ...GROUND_FACTS, "secLevel"] as const;
export const SYSTEM_FACTS = ["name", "star"] as const;

export type LocationFact = (typeof LOCATION_FACTS)[number];

/** `exists` puts it on the map, with its class and its Size. */
export const locationFact = (id: string, fact: LocationFact | "exists"): string => `${id} ${fact}`;
export const systemFact = (id: string, fact: (typeof SYSTEM_FACTS)[number]): string => `${id} ${fact}`;
export const centerFact = (location: string, center: string, fact: "exists" | "target"): string =>
  `${location} ${center} ${fact}`;
/** What lies in an uncharted hex. */
export const hexFact = (hex: Hex): string => `${hexName(hex)} charted`;
/** Where an enemy Force is, wherever it goes. */
export const forceFact = (id: string): string => `${id} tracked`;

export function allFactsOf({ id, influenceCenters }: Location): string[] {
  return [
    ...(["exists", ...LOCATION_FACTS] as const).map((fact) => locationFact(id, fact)),
    ...influenceCenters.flatMap((center) => [centerFact(id, center.id, "exists"), centerFact(id, center.id, "target")]),
  ];
}
