import type { War } from "../war/war.ts";
import type { CommandMode } from "./state.ts";

export const modeOf = (war: War, faction: string): CommandMode => war.commands.get(faction) ?? "proposals";

export function awaitsReferee(war: War, proposal: string): boolean {
  const move = war.proposals.get(proposal)?.move;
  return move !== undefined && modeOf(war, move.faction) === "proposals";
}
