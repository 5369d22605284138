import { dated, digestOf, isHeadline } from "../../engine/strategy/digest.ts";
import type { WarEvent } from "../../engine/war/events.ts";
import { dayOf } from "../../engine/war/time.ts";
import { eventLines, isNews, phraseFor } from "../campaign/event-text.ts";
import { seesAll } from "../campaign/war-store.ts";
import { t } from "../words.ts";

const MOST_LINES = 14;
const MOST_HEADLINES = 8;

const isClockSet = ({ type }: WarEvent): boolean => type === "clockSet";
const withDay = (day: number, line: string): string => (Number.isNaN(day) ? line : t("War.dated", { day, line }));

/** Every line that this screen may show. When they span days, each says its day. */
export function datedLines(events: readonly WarEvent[]): string[] {
  const days = Map.groupBy(dated(NaN, events), ({ hour }) => dayOf(hour));
  const told = [...days].map(([day, happened]) => ({ day, lines: eventLines(happened.map(({ event }) => event)) }));
  const now = events.findLast(isClockSet);
  const today = now?.type === "clockSet" ? dayOf(now.hour) : NaN;
  if (told.every(({ day, lines }) => lines.length === 0 || Number.isNaN(day) || day === today))
    return eventLines(events);
  return [...told.flatMap(({ day, lines }) => lines.map((line) => withDay(day, line))), ...eventLines([now!])];
}

/** However long the stretch, it fits one card: its totals, and its last headlines. */
export function summaryLines(events: readonly WarEvent[]): string[] {
  const lines = datedLines(events);
  const skipped = lines.length - MOST_LINES;
  if (skipped <= 1) return lines;
  const known = events.filter((event) => isClockSet(event) || seesAll() || isNews(event));
  const totals = digestOf(known).map((phrase) => phraseFor(phrase));
  if (totals.length === 0) return lines.toSpliced(1, skipped, t("War.card.skipped", { count: skipped }));
  const headlines = dated(NaN, known)
    .filter(({ event }) => isHeadline(event))
    .slice(-MOST_HEADLINES)
    .flatMap(({ hour, event }) => eventLines([event]).map((line) => withDay(dayOf(hour), line)));
  const rest = t("War.card.skipped", { count: lines.length - headlines.length });
  return [...totals, ...headlines, rest, ...eventLines(events.filter(isClockSet))];
}
