import { type Hex, hexDistance, hexName, sameHex } from "../hex/hex.ts";
import type { Rules } from "../rules/rules.ts";
import { firstTarget } from "../sector/first-target.ts";
import type { Sector } from "../sector/sector.ts";
import type { Place, WarEvent } from "./events.ts";
import {
  allFactsOf,
  centerFact,
  GROUND_FACTS,
  hexFact,
  locationFact,
  SURVEY_FACTS,
  SYSTEM_FACTS,
  systemFact,
} from "./facts.ts";
import { homeOf, locationIn, startWar, systemAt, type War } from "./war.ts";

const starFacts = (id: string): string[] => SYSTEM_FACTS.map((fact) => systemFact(id, fact));

export function chartingFacts({ chart }: War, hex: Hex): string[] {
  return chart.uncharted.some((other) => sameHex(other, hex)) ? [hexFact(hex)] : [];
}

function factsInSpace(war: War, { hex }: Place): string[] {
  const charted = chartingFacts(war, hex);
  const system = systemAt(war, hex);
  if (!system) return charted;
  const locations = [...war.homes].filter(([, home]) => home === system.id);
  const surveyed = locations.flatMap(([id]) =>
    (["exists", ...SURVEY_FACTS] as const).map((fact) => locationFact(id, fact)),
  );
  return [...charted, ...starFacts(system.id), ...surveyed];
}

function factsOnGround(war: War, { location: id, zone }: NonNullable<Place["ground"]>, rules: Rules): string[] {
  const centers = locationIn(war, id).influenceCenters.flatMap((center) => {
    const distance = hexDistance(center.zone, zone);
    if (distance > rules.transit.sight) return [];
    const seen = [centerFact(id, center.id, "exists"), locationFact(id, "secLevel")];
    return distance === 0 ? [...seen, centerFact(id, center.id, "target")] : seen;
  });
  return [...GROUND_FACTS.map((fact) => locationFact(id, fact)), ...centers];
}

export function revealEvents(war: War, facts: readonly string[]): WarEvent[] {
  const fresh = [...new Set(facts)].filter((fact) => !war.known.has(fact));
  return fresh.length > 0 ? [{ type: "revealed", facts: fresh }] : [];
}

/** What the players learn from having a Force at a place. */
export function factsAt(war: War, place: Place, rules: Rules): string[] {
  return [...factsInSpace(war, place), ...(place.ground ? factsOnGround(war, place.ground, rules) : [])];
}

/** Players begin with the charted stars, and a full briefing on the first target. */
export function openingFacts(sector: Sector, rules: Rules): string[] {
  const uncharted = new Set(sector.uncharted.map(hexName));
  const stars = sector.systems.flatMap(({ id, hex }) => (uncharted.has(hexName(hex)) ? [] : starFacts(id)));
  const target = firstTarget(sector, rules);
  if (!target) return stars;
  return [...stars, ...factsInSpace(startWar(sector), { hex: target.system.hex }), ...allFactsOf(target.location)];
}

/** A fact about a Location is of no use until the Location itself is on the players' map. */
export function factsToPlace(war: War, locationId: string): string[] {
  return [...chartingFacts(war, homeOf(war, locationId).hex), locationFact(locationId, "exists")];
}

/** An Influence Center's place, and once that is known, its High-Value Target. */
export function nextFactsOfZone(war: War, locationId: string, zone: Hex): string[] {
  const center = locationIn(war, locationId).influenceCenters.find((candidate) => sameHex(candidate.zone, zone));
  if (!center) return [];
  const exists = centerFact(locationId, center.id, "exists");
  return [
    ...factsToPlace(war, locationId),
    war.known.has(exists) ? centerFact(locationId, center.id, "target") : exists,
  ];
}
