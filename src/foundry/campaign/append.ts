import { FORMAT } from "../../engine/limits.ts";
import { Refusal } from "../../engine/refusal.ts";
import { applyEvent } from "../../engine/war/apply-event.ts";
import type { Entry, WarEvent } from "../../engine/war/events.ts";
import { snapshotOf, undoEvents } from "../../engine/war/log.ts";
import { forkWar, type War } from "../../engine/war/war.ts";
import type { RequestContext } from "../actions/request.ts";
import { keepOnUndo } from "../actions/undo.ts";
import type { Transaction } from "../ledger/transaction.ts";
import { t } from "../words.ts";
import { entryKey, pageData, pageId, WAR_JOURNAL_UUID, warJournal, type LogPage } from "./war-journal.ts";
import { currentWar, requireWar, warEntries } from "./war-store.ts";

type Context = Pick<RequestContext, "id" | "transaction" | "rules">;
type Consequence = (events: readonly WarEvent[], context: Context) => void;

const consequences: Consequence[] = [];

/** For what an event does outside the war, such as to a Force's actor. It joins the same transaction, so undo takes it back. */
export function onAppend(consequence: Consequence): void {
  consequences.push(consequence);
}

const drafts = new WeakMap<Transaction, { war: War; events: WarEvent[]; page?: LogPage }>();

function draftIn({ transaction }: Context) {
  if (!drafts.has(transaction)) drafts.set(transaction, { war: forkWar(requireWar()), events: [] });
  return drafts.get(transaction)!;
}

/** The war as this request has left it so far. Change it only through `appendToWar`. */
export function warIn(context: Context): War {
  return draftIn(context).war;
}

export function appendedIn({ transaction }: Context): readonly WarEvent[] {
  return drafts.get(transaction)?.events ?? [];
}

export function newEntry(id: string, hour: number, events: WarEvent[]): Entry {
  return { format: FORMAT, id, table: currentWar()?.sharing?.home ?? game.world.id, hour, events };
}

function openPage(transaction: Transaction, index: number): LogPage {
  const page = warJournal()?.pages.get(pageId(index));
  if (page) return transaction.source<{ flags: { bmd?: { log?: LogPage } } }>(page).flags.bmd!.log!;
  const log = { entries: {}, snapshot: JSON.stringify(snapshotOf(requireWar(), index)) };
  transaction.create("JournalEntryPage", pageData(index, t("War.journal"), log), WAR_JOURNAL_UUID);
  return log;
}

/** All that one request appends is one entry, which has the request's id. */
export function appendToWar(context: Context, events: readonly WarEvent[]): void {
  if (events.length === 0) return;
  const draft = draftIn(context);
  const index = warEntries().length;
  for (const event of events) applyEvent(draft.war, event);
  draft.events.push(...events);
  draft.page ??= openPage(context.transaction, index);
  draft.page.entries[entryKey(index)] = JSON.stringify(newEntry(context.id, requireWar().hour, draft.events));
  for (const consequence of consequences) consequence(events, context);
}

/** The log never loses an entry: undoing an action that wrote one writes another. */
export function undoByAppending(): void {
  keepOnUndo({
    keeps: ({ uuid }) => uuid.startsWith(`${WAR_JOURNAL_UUID}.`),
    counter(records, context) {
      const ids = new Set(records.map(({ id }) => id));
      const discovered = warEntries().some(
        ({ id, events }) => ids.has(id) && events.some(({ type }) => type === "revealed" || type === "reportBought"),
      );
      if (discovered && !context.sender.isGM) throw new Refusal("WarUndo.discovered");
      const undoing: WarEvent[] = [];
      for (const { id } of records.toReversed())
        undoing.push(...undoEvents([...warEntries(), newEntry(context.id, 0, undoing)], id));
      appendToWar(context, undoing);
    },
  });
}
