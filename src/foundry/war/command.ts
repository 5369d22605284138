import { factionPlayedBy } from "../../engine/patrons/faction-view.ts";
import { CRUSADERS } from "../../engine/strategy/state.ts";
import { currentWar } from "../campaign/war-store.ts";

/** A player orders the Crusaders' armies and works, or those of the enemy faction that he plays. The referee may order anyone's. */
export function mayCommand(user: User.Implementation, faction: string): boolean {
  const war = currentWar();
  return user.isGM || faction === ((war && factionPlayedBy(war, user.id ?? "")) ?? CRUSADERS);
}
