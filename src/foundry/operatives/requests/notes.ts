import type { Check } from "../../../engine/operatives/character/checks.ts";
import { CHECK_DIE } from "../../../engine/operatives/character/checks.ts";
import type { Outcome } from "../../actions/request.ts";
import { noteCard, type Note } from "../../chat/note-card.ts";
import { disclose, mentionOf } from "../../disclosure.ts";

/** A line under `BMD.Operative.Note`, in which `{name}` is this actor. */
export function note(key: string, actor: Actor.Implementation, data: Note["data"] = {}): Note {
  return { key: `Operative.Note.${key}`, data: { name: mentionOf(actor), ...data } };
}

/** What the players have not scouted is reported to the referee alone. */
export function report(actor: Actor.Implementation, heading: Note, lines: Note[] = []): Outcome {
  return { card: noteCard({ ...heading, lines }), ...(!disclose(actor, null).known && { rollMode: "gm" }) };
}

export function checkNote({ passed, face, percent }: Check): Note {
  return { key: `Operative.Note.${passed ? "passed" : "failed"}`, data: { face, percent } };
}

export const checkDice = ({ face }: Check): Outcome => ({
  dice: face > 0 ? [{ sides: CHECK_DIE, faces: [face] }] : [],
});
