import * as z from "zod";
import { Refusal } from "../../engine/refusal.ts";
import { defineRequest } from "../actions/channel.ts";
import { requireReferee } from "../actions/request.ts";
import { noteCard } from "../chat/note-card.ts";
import { systemOf } from "../models/schemas.ts";

/** Removes a battle's scene, and any provisional unit that was made only for it. */
export const clearBattlefield = defineRequest({
  name: "clearBattlefield",
  payload: z.object({ sceneId: z.string() }),
  handle({ sceneId }, { sender, transaction }) {
    requireReferee(sender);
    const scene = game.scenes.get(sceneId);
    if (!scene) throw new Refusal("Gone");
    if (game.combats.some((combat) => combat.scene?.id === sceneId)) throw new Refusal("BattleNotOver");
    transaction.delete(scene);
    for (const { actorId } of scene.tokens) {
      const actor = game.actors.get(actorId ?? "");
      if (actor && systemOf(actor, "unit")?.provisional) transaction.delete(actor);
    }
    return { quiet: true, card: noteCard({ key: "Encounter.cleared" }) };
  },
});
