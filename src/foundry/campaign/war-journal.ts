import type { Sector } from "../../engine/sector/sector.ts";
import type { Entry } from "../../engine/war/events.ts";
import type { Snapshot } from "../../engine/war/log.ts";

// One journal entry holds the generated sector, and its pages hold the log. Each log entry is a key of its own, since
// Foundry sends an array whole. All are JSON text, which Foundry neither merges nor expands.
export const WAR_JOURNAL_ID = "bmdWarJournal000";
export const WAR_JOURNAL_UUID = `JournalEntry.${WAR_JOURNAL_ID}`;
export const ENTRIES_IN_PAGE = 200;

export interface LogPage {
  entries: Record<string, string>;
  /** The war before this page's first entry. */
  snapshot: string;
}

export const entryKey = (index: number): string => `e${index % ENTRIES_IN_PAGE}`;
export const pageId = (index: number): string =>
  `bmdWarLog${String(Math.floor(index / ENTRIES_IN_PAGE)).padStart(7, "0")}`;

export function warJournal(): JournalEntry.Implementation | undefined {
  return game.journal.get(WAR_JOURNAL_ID);
}

export function logPages(): LogPage[] {
  const pages = (warJournal()?.pages.contents ?? []).toSorted((a, b) => a.sort - b.sort);
  return pages.flatMap((page) => page.flags.bmd?.log ?? []);
}

export function pageData(index: number, name: string, log: LogPage) {
  return { _id: pageId(index), name, sort: index + 1, flags: { bmd: { log } } };
}

export function journalData(name: string, sector: Sector, first: Entry) {
  const log = { entries: { [entryKey(0)]: JSON.stringify(first) }, snapshot: "" };
  const flags = { bmd: { sector: JSON.stringify(sector) } };
  return { _id: WAR_JOURNAL_ID, name, flags, pages: [pageData(0, name, log)] };
}

export function entryTexts({ entries }: LogPage): string[] {
  return Object.keys(entries).map((_, index) => entries[entryKey(index)]!);
}

export function snapshotOn(page: LogPage | undefined): Snapshot | undefined {
  return page?.snapshot ? JSON.parse(page.snapshot) : undefined;
}
