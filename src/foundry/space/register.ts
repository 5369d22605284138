import { battleOf, PLAYERS_SIDE } from "../battle/stored.ts";
import { commandedForces } from "../campaign/orders.ts";
import { currentWar, latestEntryId, playedFaction } from "../campaign/war-store.ts";
import { addWarRoomPanel } from "../war/panels.ts";
import { verdictRequest } from "./requests.ts";

function reportVerdict(combat: Combat.Implementation): void {
  const contact = currentWar()
    ?.contacts.values()
    .find(({ battle }) => battle === combat.uuid);
  const battle = contact && game.user.isActiveGM ? battleOf(combat) : undefined;
  if (contact && battle?.ending)
    void verdictRequest.send({ force: contact.force, isWon: battle.winner === PLAYERS_SIDE, seen: latestEntryId() });
}

export function registerSpace(): void {
  Hooks.on("updateCombat", reportVerdict);
  addWarRoomPanel({
    id: "space",
    label: "Space.tab",
    order: 50,
    shown: () => !playedFaction(),
    waiting: () => commandedForces().filter(({ id }) => currentWar()?.contacts.has(id)).length,
    load: async () => (await import("./space-tab.ts")).SPACE_TAB,
  });
}
