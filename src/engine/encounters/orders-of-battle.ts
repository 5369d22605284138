import type { FACTIONS } from "../units/unit.ts";
import type { CivilianEntry, FactionEntry } from "./faction-table.ts";

/** How many of each stock unit or vehicle, front rank first. */
export type Order = Readonly<Record<string, number>>;

function civilians(people: string, escort: string): Record<CivilianEntry, Order> {
  const [travellers, crew, militia, hauler] = [
    `${people} travellers`,
    `${people} work crew`,
    `${people} militia`,
    `${people} hauler`,
  ];
  return {
    Travellers: { [travellers]: 1 },
    "Work Crew": { [crew]: 2 },
    Convoy: { [escort]: 1, [hauler]: 2, [crew]: 1 },
    "Civilian Expedition": { [militia]: 1, [hauler]: 1, [crew]: 1, [travellers]: 1 },
    Militia: { [militia]: 2 },
  };
}

export const ORDERS_OF_BATTLE: Record<(typeof FACTIONS)[number], Record<FactionEntry, Order>> = {
  // Everything runs at the enemy, youngest first.
  Dhross: {
    Patrol: { "Dhross patrol": 1 },
    Squad: { "Dhross squad": 1 },
    "Platoon 1": { "Dhross patrol": 2 },
    "Platoon 2": { "Dhross squad": 3 },
    "Platoon 3": { "Dhross warband": 2, "Dhross stampede": 1, "Dhross sluggers": 1 },
    Company: {
      "Dhross stampede": 1,
      "Dhross warband": 2,
      "Dhross breakers": 1,
      "Dhross sluggers": 1,
      "Dhross siege ram": 1,
      "Dhross magma battery": 1,
      "Dhross command": 1,
    },
    Battalion: {
      "Dhross stampede": 3,
      "Dhross warband": 5,
      "Dhross breakers": 2,
      "Dhross siege ram": 2,
      "Dhross sluggers": 2,
      "Dhross magma battery": 2,
      "Dhross command": 1,
    },
    ...civilians("Dhross", "Dhross patrol"),
  },
  // Ambushers pin the enemy for the lances, and harvesters follow for prisoners.
  Yazimfa: {
    Patrol: { "Yazimfa patrol": 1 },
    Squad: { "Yazimfa squad": 1 },
    "Platoon 1": { "Yazimfa patrol": 2 },
    "Platoon 2": { "Yazimfa squad": 3 },
    "Platoon 3": { "Yazimfa ambush brood": 1, "Yazimfa squad": 2, "Yazimfa lance team": 1, "Yazimfa harvest team": 1 },
    Company: {
      "Yazimfa ambush brood": 2,
      "Yazimfa squad": 2,
      "Yazimfa vault guards": 1,
      "Yazimfa tunnel crawler": 1,
      "Yazimfa lance team": 1,
      "Yazimfa silt battery": 1,
      "Yazimfa command": 1,
    },
    Battalion: {
      "Yazimfa ambush brood": 3,
      "Yazimfa squad": 4,
      "Yazimfa vault guards": 2,
      "Yazimfa tunnel crawler": 2,
      "Yazimfa lance team": 2,
      "Yazimfa harvest team": 1,
      "Yazimfa silt battery": 2,
      "Yazimfa command": 1,
    },
    ...civilians("Yazimfa", "Yazimfa patrol"),
  },
  // Few, fast and dearly equipped, with surgeons close behind.
  Vessamar: {
    Patrol: { "Vessamar patrol": 1 },
    Squad: { "Vessamar squad": 1 },
    "Platoon 1": { "Vessamar patrol": 2 },
    "Platoon 2": { "Vessamar squad": 3 },
    "Platoon 3": { "Vessamar squad": 2, "Vessamar scorchers": 1, "Vessamar skimmer": 1, "Vessamar surgical team": 1 },
    Company: {
      "Vessamar squad": 2,
      "Vessamar scorchers": 1,
      "Vessamar recyclers": 1,
      "Vessamar skimmer": 2,
      "Vessamar Pterodar battery": 1,
      "Vessamar command": 1,
    },
    Battalion: {
      "Vessamar squad": 4,
      "Vessamar scorchers": 2,
      "Vessamar recyclers": 2,
      "Vessamar skimmer": 4,
      "Vessamar surgical team": 1,
      "Vessamar Pterodar battery": 2,
      "Vessamar command": 1,
    },
    ...civilians("Vessamar", "Vessamar patrol"),
  },
  // Masses of levies hold the enemy still for the mortars.
  Council: {
    Patrol: { "Council patrol": 1 },
    Squad: { "Council squad": 1 },
    "Platoon 1": { "Council patrol": 2 },
    "Platoon 2": { "Council squad": 3 },
    "Platoon 3": { "Council levy mob": 2, "Council squad": 1, "Council peacekeepers": 1, "Council mortar battery": 1 },
    Company: {
      "Council outrunners": 1,
      "Council levy mob": 3,
      "Council peacekeepers": 2,
      "Council troop carrier": 1,
      "Council mortar battery": 2,
      "Council command": 1,
    },
    Battalion: {
      "Council outrunners": 2,
      "Council levy mob": 6,
      "Council peacekeepers": 3,
      "Council troop carrier": 2,
      "Council siege walker": 2,
      "Council mortar battery": 3,
      "Council command": 1,
    },
    ...civilians("Council", "Council patrol"),
  },
  // Police first, then soldiers who have changed sides.
  Collaborators: {
    Patrol: { "Collaborator patrol": 1 },
    Squad: { "Collaborator squad": 1 },
    "Platoon 1": { "Collaborator patrol": 2 },
    "Platoon 2": { "Collaborator squad": 3 },
    "Platoon 3": { "Collaborator squad": 2, "Turncoat squad": 2, "Riot wagon": 1 },
    Company: {
      "Collaborator squad": 3,
      "Turncoat squad": 2,
      "Riot wagon": 2,
      "Traitor psion cell": 1,
      "Collaborator command": 1,
    },
    Battalion: {
      "Collaborator squad": 6,
      "Turncoat squad": 5,
      "Riot wagon": 4,
      "Traitor psion cell": 2,
      "Collaborator command": 1,
    },
    ...civilians("Collaborator", "Collaborator patrol"),
  },
  // Raiders and marksmen, with whatever will carry a gun.
  Independents: {
    Patrol: { "Independent patrol": 1 },
    Squad: { "Independent squad": 1 },
    "Platoon 1": { "Independent patrol": 2 },
    "Platoon 2": { "Independent squad": 3 },
    "Platoon 3": { "Independent squad": 3, "Independent hunters": 1, "Gun truck": 1 },
    Company: { "Independent squad": 4, "Gun truck": 2, "Independent hunters": 2, "Independent command": 1 },
    Battalion: {
      "Independent squad": 7,
      "Terran militia": 2,
      "Gun truck": 4,
      "Independent hunters": 4,
      "Independent command": 1,
    },
    ...civilians("Terran", "Independent patrol"),
  },
  // A Battalion is the infantry and transport of one spent SecLevel.
  Crusaders: {
    Patrol: { "Scout team": 1 },
    Squad: { "Standard infantry squad": 1 },
    "Platoon 1": { "Scout team": 2 },
    "Platoon 2": { "Standard infantry squad": 3 },
    "Platoon 3": {
      "Standard infantry squad": 2,
      "Assault infantry squad": 1,
      "Heavy weapons team": 1,
      "Ground transport": 1,
    },
    Company: {
      "Assault infantry squad": 1,
      "Standard infantry squad": 3,
      "Heavy infantry squad": 1,
      "Ground transport": 2,
      "Heavy weapons team": 1,
      "Crusader command": 1,
    },
    Battalion: {
      "Assault infantry squad": 3,
      "Standard infantry squad": 8,
      "Heavy infantry squad": 3,
      "Ground transport": 8,
      "Heavy weapons team": 4,
      "Technical team": 2,
    },
    ...civilians("Terran", "Scout team"),
  },
  // The Garm have no civilians: those entries are the swarm at its other work.
  Garm: {
    Patrol: { "Garm patrol": 1 },
    Squad: { "Garm squad": 1 },
    "Platoon 1": { "Garm patrol": 2 },
    "Platoon 2": { "Garm squad": 3 },
    "Platoon 3": { "Garm pack": 2, "Garm shrikes": 1, "Garm spitters": 1 },
    Company: { "Garm shrikes": 1, "Garm pack": 3, "Garm brutes": 1, "Garm spitters": 2, "Garm command": 1 },
    Battalion: {
      "Garm shrikes": 3,
      "Garm pack": 6,
      "Garm brutes": 2,
      "Garm behemoth": 2,
      "Garm spitters": 3,
      "Garm command": 2,
    },
    Travellers: { "Garm shrikes": 1 },
    "Work Crew": { "Garm spitters": 1 },
    Convoy: { "Garm patrol": 1, "Garm brutes": 1 },
    "Civilian Expedition": { "Garm patrol": 1, "Garm command": 1 },
    Militia: { "Garm pack": 1 },
  },
};
