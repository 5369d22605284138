import type { Point } from "../../engine/battle/ground.ts";
import { Refusal } from "../../engine/refusal.ts";
import { showingRefusal } from "../words.ts";
import { lastActionIn, undoLastAction } from "./history.ts";
import { orderMove } from "./orders.ts";
import { addressOf, isOverruling } from "./overrule.ts";
import { centreOf } from "./scene-ground.ts";
import { runningBattleWith } from "./stored.ts";

let lastMove: Promise<unknown> = Promise.resolve();

/** Foundry's own undo would put the token back and leave the action spent. */
async function takeBack(combat: Combat.Implementation, token: TokenDocument.Implementation): Promise<void> {
  const [last] = lastActionIn(combat);
  const isItsMove = last?.request === "battle.move" && last.edits.some(({ uuid }) => uuid === token.uuid);
  if (!isItsMove) throw new Refusal("Battle.coreUndo");
  await undoLastAction(combat);
}

async function ask(combat: Combat.Implementation, token: TokenDocument.Implementation, corner: Point): Promise<void> {
  if (!token.parent || !token.actor) return;
  await orderMove(addressOf(combat), { actor: token.actor.uuid, to: centreOf(token, token.parent, corner) });
}

/** In a battle, moving a token is a request to the referee's client, which moves it if the unit can pay. */
export function chargeForTokenMoves(): void {
  Hooks.on("preUpdateToken", (token, changed, options) => {
    const { x, y } = token._source;
    const corner = { x: Number(changed.x ?? x), y: Number(changed.y ?? y) };
    if ("bmd" in options || (corner.x === x && corner.y === y)) return true;
    const combat = runningBattleWith(
      ({ tokenId, sceneId, defeated }) => tokenId === token.id && sceneId === token.parent?.id && !defeated,
    );
    if (!combat || combat.flags.bmd?.battle?.mapless || isOverruling()) return true;
    const isUndo = "isUndo" in options && options.isUndo === true;
    // Each waits for the last, so that quick steps on the keyboard are not taken for stale orders.
    const run = (): Promise<unknown> =>
      showingRefusal(() => (isUndo ? takeBack(combat, token) : ask(combat, token, corner)));
    lastMove = lastMove.then(run, run);
    return false;
  });
}
