import { Refusal } from "../../../refusal.ts";
import { actorOf, isFighting, type Fight } from "../fight.ts";
import { endFight } from "../turns/ending.ts";
import { endTurn, playBar } from "../turns/rounds.ts";
import { takeTurn } from "./tactics.ts";

/** Plays and ends the present turn, whoever's it is. If it stops for a reaction, call it again after the answer. */
export function playTurn(fight: Fight): void {
  const bar = playBar(fight);
  if (bar) throw new Refusal(bar);
  const fighter = actorOf(fight);
  if (fighter && isFighting(fighter)) takeTurn(fight, fighter);
  if (!playBar(fight)) endTurn(fight);
}

export type Stop = "over" | "offer" | "player" | "side" | "rounds";

export interface Stretch {
  /** Play only this side's turns. */
  side?: number | undefined;
  /** Stop once this many new rounds have begun. */
  rounds?: number | undefined;
}

/** Plays NPCs' turns until something stops it. Left to itself, an unattended fight that nobody can win is a draw. */
export function playOn(fight: Fight, { side, rounds }: Stretch = {}): Stop {
  const last = fight.round + (rounds ?? fight.rules.timing.mostRounds + 1);
  while (!fight.result) {
    const fighter = actorOf(fight);
    if (fight.offers.length > 0) return "offer";
    if (fight.round >= last) {
      if (rounds !== undefined || !fight.unattended) return "rounds";
      endFight(fight, { winner: null, reason: "stalemate" });
    } else if (fighter?.player && isFighting(fighter) && !fight.unattended) return "player";
    else if (fighter && side !== undefined && fighter.side !== side) return "side";
    else playTurn(fight);
  }
  return "over";
}
