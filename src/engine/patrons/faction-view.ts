import type { Rules } from "../rules/rules.ts";
import type { Location } from "../sector/location.ts";
import { Knowledge } from "../strategy/enemy/knowledge.ts";
import type { KnownLocation, WarView } from "../war/discovery.ts";
import { sectorOf, type War } from "../war/war.ts";
import { ALIEN_POWERS, seatHolder } from "./standing.ts";

/** The enemy faction that this user plays. */
export function factionPlayedBy(war: War, user: string): string | undefined {
  return ALIEN_POWERS.find((faction) => seatHolder(war, faction) === user);
}

/** The war as an enemy faction's player sees it: every ruler, the rest only near its own, and no Force but its own. */
export function factionView(war: War, faction: string, rules: Rules): WarView {
  const knowledge = new Knowledge(war, faction, rules);
  const { name, size, anomalies, systems } = sectorOf(war);
  const known = (location: Location): KnownLocation => {
    if (knowledge.sees(location.id)) return location;
    const { id, influence } = location;
    return { id, name: location.name, class: location.class, size: location.size, influence, influenceCenters: [] };
  };
  const seen = systems.map((system) => ({ ...system, locations: system.locations.map(known) }));
  return {
    hour: war.hour,
    sector: { name, size, anomalies, uncharted: [], systems: seen },
    forces: [...war.forces.values()].filter((force) => force.faction === faction),
  };
}
