import type { Order } from "../encounters/orders-of-battle.ts";

const TERRAN: Order = {
  Battleship: 1,
  Warcruiser: 2,
  "Assault lander": 4,
  "Ground transport": 8,
  "Heavy weapons team": 4,
  "Technical team": 2,
  "Standard infantry squad": 8,
  "Assault infantry squad": 3,
  "Heavy infantry squad": 3,
};

const COUNCIL: Order = {
  "Council frigate": 5,
  "Council troop carrier": 6,
  "Council siege walker": 2,
  "Council levy mob": 8,
  "Council squad": 6,
  "Council outrunners": 2,
  "Council peacekeepers": 3,
  "Council mortar battery": 2,
  "Council command": 1,
};

/** The Terran list is published, and the others are house rules. Each begins with its ships. */
const ARMY_LISTS = new Map<string, Order>(
  Object.entries<Order>({
    Crusaders: TERRAN,
    Independents: TERRAN,
    Collaborators: {
      Warcruiser: 2,
      "Assault lander": 4,
      "Riot wagon": 8,
      "Collaborator squad": 12,
      "Turncoat squad": 6,
      "Traitor psion cell": 1,
      "Collaborator command": 1,
    },
    Dhross: {
      "Dhross war hulk": 4,
      "Dhross siege ram": 4,
      "Dhross stampede": 4,
      "Dhross warband": 8,
      "Dhross breakers": 3,
      "Dhross sluggers": 3,
      "Dhross magma battery": 2,
      "Dhross command": 1,
    },
    Yazimfa: {
      "Yazimfa harvest barge": 5,
      "Yazimfa tunnel crawler": 6,
      "Yazimfa squad": 8,
      "Yazimfa ambush brood": 4,
      "Yazimfa vault guards": 2,
      "Yazimfa lance team": 3,
      "Yazimfa silt battery": 2,
      "Yazimfa harvest team": 2,
      "Yazimfa command": 1,
    },
    Vessamar: {
      "Vessamar clipper": 8,
      "Vessamar skimmer": 8,
      "Vessamar squad": 6,
      "Vessamar scorchers": 3,
      "Vessamar recyclers": 2,
      "Vessamar surgical team": 2,
      "Vessamar Pterodar battery": 3,
      "Vessamar command": 1,
    },
    Garm: {
      "Garm warp spore": 2,
      "Garm behemoth": 3,
      "Garm pack": 14,
      "Garm spitters": 4,
      "Garm shrikes": 4,
      "Garm brutes": 3,
      "Garm command": 1,
    },
  }),
);

/** What one SecLevel musters, by stock name. A faction of the referee's own is one of the Council's minor races. */
export function armyListOf(faction: string): Order {
  return ARMY_LISTS.get(faction) ?? COUNCIL;
}

/** The ship that its yards build. */
export function shipOf(faction: string): string {
  const list = armyListOf(faction);
  return "Warcruiser" in list ? "Warcruiser" : Object.keys(list)[0]!;
}
