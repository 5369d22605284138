import type { Stock } from "../engine/stock/stock.ts";

let loading: Promise<Stock> | undefined;

/** The content of the compendia, in one fetch on first use. */
export function loadStock(): Promise<Stock> {
  return (loading ??= fetch(foundry.utils.getRoute("systems/bmd/stock.json")).then((response) => response.json()));
}

const OPEN_FACTIONS = new Set(["", "Crusaders", "Independents"]);

export const isOpenFaction = (faction: string): boolean => OPEN_FACTIONS.has(faction);

/** The entries that this user may browse: players are not shown the enemy's. */
export function browsable<Entry extends { system: { faction: string } }>(entries: readonly Entry[]): Entry[] {
  return entries.filter(({ system }) => game.user.isGM || isOpenFaction(system.faction));
}
