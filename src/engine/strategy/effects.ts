import { MOST_SEC_LEVEL } from "../sector/location.ts";
import type { Effects } from "../war/effect.ts";
import { homeOf, type War } from "../war/war.ts";
import type { StrategyEvent } from "./events.ts";

/** Gives the change that there was room for. */
function shiftSecLevel(war: War, id: string, by: number): number {
  const location = war.locations.get(id);
  if (!location) return 0;
  const secLevel = Math.min(MOST_SEC_LEVEL, Math.max(0, location.secLevel + by));
  war.locations.set(id, { ...location, secLevel });
  return secLevel - location.secLevel;
}

function shiftStrength(war: War, id: string, by: number): void {
  const army = war.armies.get(id);
  if (army && army.strength + by > 0) war.armies.set(id, { ...army, strength: army.strength + by });
  else war.armies.delete(id);
}

function station(war: War, id: string, faction: string, location: string, strength: number): void {
  if (strength > 0 && war.locations.has(location))
    war.armies.set(id, { id, faction, strength, location, hex: homeOf(war, location).hex });
}

const seenAt = ({ location }: { location: string }): string => location;
const ofArmy = { changes: ({ army }: { army: string }): string[] => [army] };

export const STRATEGY_EFFECTS: Effects<StrategyEvent> = {
  secLevelChanged: {
    apply: (war, { location, by }) => void shiftSecLevel(war, location, by),
    wording: ({ by }) => (by < 0 ? "secLevelFell" : "secLevelRose"),
    seenAt,
  },
  alertRaised: {
    apply: (war, { location, until }) =>
      void war.alerts.set(location, { level: (war.alerts.get(location)?.level ?? 0) + 1, until }),
    seenAt,
  },
  armyMustered: {
    // It gets only what the Location can still give, so two tables cannot both spend one SecLevel.
    apply(war, { army, faction, location, strength }) {
      if (war.locations.get(location)?.influence === faction && !war.armies.has(army))
        station(war, army, faction, location, -shiftSecLevel(war, location, -strength));
    },
    ...ofArmy,
    seenAt,
  },
  armyRaised: {
    apply: (war, { army, faction, location, strength }) => station(war, army, faction, location, strength),
    ...ofArmy,
    seenAt,
  },
  armyOrdered: {
    apply(war, { army: id, destination, purpose, force, hour, due }) {
      const army = war.armies.get(id);
      if (army) war.armies.set(id, { ...army, voyage: { destination, purpose, hour, due, ...(force && { force }) } });
    },
    ...ofArmy,
    restsOn: () => ["clock"],
    seenAt: ({ origin }) => origin,
  },
  armyArrived: {
    apply(war, { army: id, location }) {
      const army = war.armies.get(id);
      if (army) station(war, id, army.faction, location, army.strength);
    },
    ...ofArmy,
    seenAt,
  },
  armyAbsorbed: {
    apply(war, { army, location, strength }) {
      const offered = Math.min(strength, war.armies.get(army)?.strength ?? 0);
      shiftStrength(war, army, -shiftSecLevel(war, location, offered));
    },
    ...ofArmy,
    seenAt,
  },
  armyChanged: {
    apply: (war, { army, by }) => shiftStrength(war, army, by),
    wording: ({ by }) => (by < 0 ? "armyLost" : "armyGrew"),
    ...ofArmy,
    seenAt,
  },
  locationTaken: {
    apply(war, { location: id, faction }) {
      const location = war.locations.get(id);
      if (!location) return;
      const influenceCenters = location.influenceCenters.map((center) => ({ ...center, holder: "", target: "" }));
      war.locations.set(id, { ...location, influence: faction, influenceCenters });
      war.alerts.delete(id);
    },
    changes: ({ location }) => [`${location} influence`],
    seenAt,
  },
  commandSet: { apply: (war, { faction, mode }) => void war.commands.set(faction, mode) },
};
