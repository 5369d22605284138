import { Refusal } from "../../engine/refusal.ts";
import type { Sector } from "../../engine/sector/sector.ts";
import { phraseOfCollision } from "../../engine/shared-war/collision-text.ts";
import { sift } from "../../engine/shared-war/merge.ts";
import type { Ordered } from "../../engine/shared-war/order.ts";
import { asReceived, newCollisions } from "../../engine/shared-war/receive.ts";
import { settle } from "../../engine/shared-war/settle.ts";
import type { Collision } from "../../engine/shared-war/state.ts";
import type { Entry } from "../../engine/war/events.ts";
import { inTurn } from "../actions/request.ts";
import { newEntry } from "../campaign/append.ts";
import { phraseFor } from "../campaign/event-text.ts";
import { openingEvents } from "../campaign/sector-requests.ts";
import { entryKey, journalData, pageData, pageId, warJournal } from "../campaign/war-journal.ts";
import { requireWar, warEntries } from "../campaign/war-store.ts";
import { currentHour } from "../clock.ts";
import { currentRules } from "../settings.ts";
import { t, warn } from "../words.ts";

// Other tables' entries go straight into the war's journal. They make no record, since nobody here can undo them.

export const collisionText = (collision: Collision): string => phraseFor(phraseOfCollision(collision));

export function requireActiveReferee(): void {
  if (!game.user.isActiveGM) throw new Refusal("Shared.activeOnly", { name: game.users.activeGM?.name ?? "" });
}

function pagesFor(entries: readonly Entry[], first: number) {
  const numbered = entries.map((entry, offset) => ({ index: first + offset, text: JSON.stringify(entry) }));
  return [...Map.groupBy(numbered, ({ index }) => pageId(index)).values()].map((lines) => {
    const texts = Object.fromEntries(lines.map(({ index, text }) => [entryKey(index), text]));
    return pageData(lines[0]!.index, t("War.journal"), { entries: texts, snapshot: "" });
  });
}

/** The open page is filled before any is added, so that a write cut short leaves no gap. */
async function append(entries: readonly Entry[]): Promise<void> {
  const journal = warJournal()!;
  const pages = pagesFor(entries, warEntries().length);
  const open = journal.pages.get(pages[0]!._id);
  if (open) await open.update({ flags: pages.shift()!.flags });
  if (pages.length > 0) await journal.createEmbeddedDocuments("JournalEntryPage", pages, { keepId: true });
}

/** Gives the tables of which an entry came in a second version. */
export function receive(incoming: readonly Ordered[]): Promise<Set<string>> {
  return inTurn(async () => {
    requireActiveReferee();
    const before = requireWar();
    const { fresh, altered } = sift(warEntries(), incoming);
    if (fresh.length > 0) await append(asReceived(fresh, before, currentRules()));
    const [collision, ...others] = newCollisions(before, requireWar());
    if (collision)
      warn(others.length > 0 ? t("Shared.collided", { count: others.length + 1 }) : collisionText(collision));
    return altered;
  });
}

/** Brings a world with no sector into a war that others have begun, on the host's date. */
export function enterWar(sector: Sector, incoming: readonly Ordered[], name: string): Promise<void> {
  return inTurn(async () => {
    requireActiveReferee();
    if (warJournal()) throw new Refusal("SectorExists");
    const rules = currentRules();
    const { fresh } = sift([], incoming);
    const war = settle(sector, fresh);
    const { clocks, host } = war.sharing!;
    war.hour = Math.max(currentHour(), clocks.get(host) ?? 0, clocks.get(name) ?? 0);
    const events = openingEvents(war, sector, rules);
    const own = newEntry(foundry.utils.randomID(), war.hour, [{ type: "tableNamed", name }, ...events]);
    const pages = pagesFor([...asReceived(fresh, war, rules), own], 0);
    await JournalEntry.create({ ...journalData(t("War.journal"), sector, own), pages }, { keepId: true });
  });
}
