import { activeTroop } from "../../engine/battle/field.ts";
import { isMoraleDue } from "../../engine/battle/morale.ts";
import { t, tell } from "../words.ts";
import { ownsTroop } from "./orders.ts";
import { viewTheatre } from "./theatre.ts";
import { nameOf } from "./unit-rows.ts";

let lastCalled = "";

/** Tells a player when a turn has come to one of his units, since he may be looking at chat. */
export function callToTurn(): void {
  const { combat } = game;
  const battle = combat?.flags.bmd?.battle;
  const turn = `${combat?.id} ${battle?.round} ${battle?.turn}`;
  if (!combat || !battle || game.user.isGM || turn === lastCalled) return;
  lastCalled = turn;
  const { field } = viewTheatre(combat);
  const troop = activeTroop(field);
  if (!troop || !ownsTroop(troop, game.user)) return;
  tell(t(isMoraleDue(field, troop) ? "Battle.yourTurnShaken" : "Battle.yourTurn", { name: nameOf(troop) }));
}
