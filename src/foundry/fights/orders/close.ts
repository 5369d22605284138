import { stateOf } from "../../../engine/operatives/fight/fight.ts";
import { fateOf } from "../../../engine/operatives/fight/turns/ending.ts";
import { Refusal } from "../../../engine/refusal.ts";
import type { Outcome } from "../../actions/request.ts";
import { noteCard, type Note } from "../../chat/note-card.ts";
import { worldDocument } from "../../compat.ts";
import { t } from "../../words.ts";
import { announceEnd } from "../endings.ts";
import { resultText } from "../report.ts";
import type { Draft } from "./play.ts";

function clearAway({ scene, stored, context: { transaction } }: Draft): void {
  transaction.delete(scene);
  // The folder was made first, and must go last.
  for (const uuid of stored.staging?.provisional.toReversed() ?? []) {
    const document = worldDocument(uuid);
    if (document) transaction.delete(document);
  }
}

/** A fight that was never begun just goes, and nobody hears of it. */
export async function closeFight(combat: Combat.Implementation, draft: Draft, clear: boolean): Promise<Outcome> {
  const { fight, cast, stored, context } = draft;
  const stakes: unknown = JSON.parse(stored.stakes);
  if (fight.phase === "contact" || fight.phase === "rounds") throw new Refusal("FightUi.notOver");
  context.transaction.delete(combat);
  if (clear && stored.staging) clearAway(draft);
  if (fight.phase === "setup") return { quiet: true, card: noteCard({ key: "FightUi.card.calledOff" }) };

  const fighters = fight.fighters.map((fighter) => {
    const { id, name, side, operative } = fighter;
    const key = stored.staging?.keys.find((each) => each.id === id)?.key ?? id;
    return { key, actor: cast.get(id)!.actor.uuid, name, side, operative, fate: fateOf(fight, fighter) };
  });
  const tolls = fight.sides.flatMap(({ name }, side): Note[] => {
    const fates = Map.groupBy(
      fighters.filter((fighter) => fighter.side === side),
      ({ fate }) => fate,
    );
    const toll = [...fates].map(([fate, { length: count }]) => t(`FightUi.fate.${fate}`, { count })).join(", ");
    return toll ? [{ key: "FightUi.card.toll", data: { side: name, toll } }] : [];
  });
  const notes = await announceEnd({ stakes, state: stateOf(fight), fighters }, context);
  return {
    card: noteCard({ key: "FightUi.card.closed", data: { result: resultText(fight) }, lines: [...tolls, ...notes] }),
  };
}
