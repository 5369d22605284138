import { factionPlayedBy } from "../../engine/patrons/faction-view.ts";
import { CRUSADERS } from "../../engine/strategy/state.ts";
import { currentWar, seesAll } from "../campaign/war-store.ts";

/** A player orders the Crusaders' armies and works, or those of the enemy faction that he plays. The referee may order anyone's. */
export function mayCommand(user: User.Implementation, faction: string): boolean {
  const war = currentWar();
  return user.isGM || faction === ((war && factionPlayedBy(war, user.id ?? "")) ?? CRUSADERS);
}

/** A referee who views the war as a player commands only what every player does. */
export function commandsOnScreen(faction: string): boolean {
  return game.user.isGM ? seesAll() || faction === CRUSADERS : mayCommand(game.user, faction);
}
