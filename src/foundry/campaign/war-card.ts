import type { WarEvent } from "../../engine/war/events.ts";
import { defineCard } from "../chat/card-types.ts";
import { noteText, type Note } from "../chat/note-card.ts";
import { t } from "../words.ts";
import { eventLines } from "./event-text.ts";

const MOST_LINES = 14;

interface WarReport {
  /** A key under `BMD.War.card`. */
  heading: string;
  /** Of the Force, when players may know it. */
  name?: string;
  events?: WarEvent[];
  /** The players' Forces that hold up the clock. */
  awaited?: string[];
  /** What the passing days did for the players' Forces. */
  recovery?: Note[];
}

function linesOf({ events = [], awaited = [], recovery = [] }: WarReport): string[] {
  const lines = eventLines(events);
  const skipped = lines.length - MOST_LINES;
  if (skipped > 1) lines.splice(1, skipped, t("War.card.skipped", { count: skipped }));
  lines.push(...recovery.map((line) => noteText(line)));
  return awaited.length > 0 ? [...lines, t("War.card.awaits", { names: awaited.join(", ") })] : lines;
}

export const warCard = defineCard<WarReport>({
  type: "war",
  title: ({ heading, name }) => t(`War.card.${heading}`, { name: name ?? t("War.unidentified") }),
  body: { template: "systems/bmd/templates/chat/note.hbs", context: (report) => ({ lines: linesOf(report) }) },
});
