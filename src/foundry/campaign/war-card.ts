import type { WarEvent } from "../../engine/war/events.ts";
import { defineCard } from "../chat/card-types.ts";
import { noteText, type Note } from "../chat/note-card.ts";
import { summaryLines } from "../war/summary.ts";
import { t } from "../words.ts";
import { seesAll } from "./war-store.ts";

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
  /** The clock stopped for the enemy's proposals. */
  isHalted?: boolean;
}

function linesOf({ events = [], awaited = [], recovery = [], isHalted }: WarReport): string[] {
  const lines = summaryLines(events);
  lines.push(...recovery.map((line) => noteText(line)));
  if (isHalted) lines.push(t(seesAll() ? "War.card.halted" : "War.card.haltedUnseen"));
  return awaited.length > 0 ? [...lines, t("War.card.awaits", { names: awaited.join(", ") })] : lines;
}

export const warCard = defineCard<WarReport>({
  type: "war",
  title: ({ heading, name }) => t(`War.card.${heading}`, { name: name ?? t("War.unidentified") }),
  body: { template: "systems/bmd/templates/chat/note.hbs", context: (report) => ({ lines: linesOf(report) }) },
});
