import * as z from "zod";
import { isSame } from "../../../engine/changes/changes.ts";
import { statusOf } from "../../../engine/operatives/health/status.ts";
import { DAY, passTime, peril } from "../../../engine/operatives/health/time.ts";
import type { Operative } from "../../../engine/operatives/operative.ts";
import type { Rules } from "../../../engine/rules/rules.ts";
import { defineRequest } from "../../actions/channel.ts";
import { requireReferee } from "../../actions/request.ts";
import { currentWar } from "../../campaign/war-store.ts";
import { noteCard, type Note } from "../../chat/note-card.ts";
import { disclose } from "../../disclosure.ts";
import { findRecord, onRecordFinished } from "../../ledger/ledger.ts";
import type { ChangeRecord } from "../../ledger/record.ts";
import { currentRules } from "../../settings.ts";
import { allOperatives, operativeOf } from "../actors.ts";
import { duration, say, woundText } from "../wording.ts";
import { note } from "./notes.ts";

export const MOST_SECONDS = 3650 * DAY;

function newsOf(actor: Actor.Implementation, before: Operative, after: Operative, rules: Rules): Note[] {
  const [was, now] = [before.health, after.health];
  if (now.death !== "none") return was.death === "none" ? [note(`died.${now.death}`, actor)] : [];
  const { state } = statusOf(after, rules);
  const danger = peril(after, rules);
  const healed = was.wounds.filter(({ id }) => !now.wounds.some((wound) => wound.id === id));
  return [
    state !== statusOf(before, rules).state && note("about", actor, { text: say(`State.${state}`) }),
    now.blood < was.blood && note("bleeds", actor, { blood: Math.floor(now.blood) }),
    danger !== undefined &&
      note("about", actor, { text: say(`Peril.${danger.cause}`, { time: duration(danger.seconds) }) }),
    ...healed.map((wound) =>
      note(now.scars.some(({ id }) => id === wound.id) ? "scarred" : "healed", actor, { wound: woundText(wound) }),
    ),
    before.growth.training !== after.growth.training &&
      note("advances", actor, { talent: say(`Talent.${before.growth.training}`) }),
  ].filter((line) => line !== false);
}

export const timeRequest = defineRequest({
  name: "operativeTime",
  /** `follows` means that the world's clock has already moved. */
  payload: z.object({ seconds: z.number().positive().max(MOST_SECONDS), follows: z.boolean().default(false) }),
  async handle({ seconds, follows }, context) {
    const { sender, transaction, rules } = context;
    requireReferee(sender);
    const ships = (await import("../../ships/passage.ts")).sailShips(seconds, context);
    const lines = allOperatives().flatMap((actor) => {
      const operative = transaction.system(actor, "operative");
      if (!ships.aboard.has(actor.uuid)) passTime(operative, seconds, rules);
      return disclose(actor, null).known ? newsOf(actor, operativeOf(actor), operative, rules) : [];
    });
    lines.push(...ships.lines);
    // A war keeps the world's clock itself.
    const data = { time: duration(seconds), moved: follows || currentWar() ? 0 : seconds };
    return { card: noteCard({ key: "Operative.Note.timePasses", data, lines }), quiet: follows && lines.length === 0 };
  },
});

const OURS: object = { bmdOperatives: true };
const movedBy = new Set<string>();

/** The world's clock follows the referee's Pass time, and goes back when that is undone. */
async function moveClock({ id, thread, undo }: ChangeRecord): Promise<void> {
  const first = findRecord(thread);
  if (!game.user.isActiveGM || first?.request !== "operativeTime" || movedBy.has(id)) return;
  movedBy.add(id);
  const moved = Number(noteCard.dataIn([first])?.data?.moved);
  if (moved > 0) await game.time.advance(undo ? -moved : moved, OURS);
}

function wouldChange(actor: Actor.Implementation, seconds: number): boolean {
  const later = structuredClone(operativeOf(actor));
  passTime(later, seconds, currentRules());
  return !isSame(later, operativeOf(actor));
}

export function followWorldTime(): void {
  onRecordFinished((record) => void moveClock(record));
  Hooks.on("updateWorldTime", (_time, delta, options) => {
    const seconds = Math.min(delta, MOST_SECONDS);
    if (!game.user.isActiveGM || seconds <= 0 || foundry.utils.hasProperty(options, "bmdOperatives")) return;
    const hasShips = game.actors.some(({ type }) => type === "ship");
    if (hasShips || allOperatives().some((actor) => wouldChange(actor, seconds)))
      void timeRequest.send({ seconds, follows: true });
  });
}
