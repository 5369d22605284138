import { onRecordFinished } from "../ledger/ledger.ts";
import { BmdCombat } from "./combat.ts";
import { picks } from "./panel-view.ts";
import { BATTLE_PANEL } from "./panel.ts";
import { callToTurn } from "./turn-call.ts";
import { chargeForTokenMoves } from "./token-moves.ts";
import { plays } from "../rulesets.ts";

/** Long enough for one action's writes to arrive together. */
const REDRAW_MS = 30;

export function registerBattles(): void {
  CONFIG.Combat.documentClass = BmdCombat;
  chargeForTokenMoves();
  Hooks.on("renderCombatTracker", (tracker, element) => {
    if (plays("bmd")) void BATTLE_PANEL.show(element, tracker.viewed);
  });

  const redraw = foundry.utils.debounce(() => BATTLE_PANEL.redraw(), REDRAW_MS);
  onRecordFinished(() => redraw());
  onRecordFinished(callToTurn);
  for (const hook of ["updateActor", "updateToken", "deleteToken", "createWall", "updateWall", "deleteWall"] as const)
    Hooks.on(hook, () => redraw());
  Hooks.on("targetToken", (user, token, isTargeted) => {
    if (user.isSelf && isTargeted && token.actor) picks.target = token.actor.uuid;
    redraw();
  });
  Hooks.on("controlToken", (token, isControlled) => {
    if (isControlled && token.actor) picks.unit = token.actor.uuid;
    redraw();
  });
}
