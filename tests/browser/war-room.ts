// The war room, as the tests drive it, and the war as a world has stored it.
import { expect } from "vitest";
import { replay } from "../../src/engine/war/log.ts";
import { press } from "./campaign.ts";

export const tab = (room, name) => room.locator("nav").getByRole("button", { name }).click();
export const pick = (room, label, option) => room.getByLabel(label, { exact: true }).selectOption(option);

export async function logOf(page) {
  const { sector, pages } = await page.evaluate(() => {
    const journal = game.journal.get("bmdWarJournal000");
    return { sector: journal.flags.bmd.sector, pages: journal.pages.map(({ flags }) => flags.bmd.log.entries) };
  });
  const entries = pages.flatMap((texts) => Object.values(texts).map((text) => JSON.parse(text)));
  return { sector: JSON.parse(sector), entries };
}

export async function warOf(page) {
  const { sector, entries } = await logOf(page);
  return replay(sector, entries);
}

/** Does something that writes an entry, and waits until its action is finished. Gives the war as it then stands. */
export async function logged(page, act) {
  const before = (await logOf(page)).entries.length;
  await act();
  await expect.poll(async () => (await logOf(page)).entries.length).toBeGreaterThan(before);
  await page.waitForFunction(() =>
    game.journal.get("bmdActionLedger0").pages.contents.every(({ flags }) => flags.bmd.done),
  );
  return warOf(page);
}

export const act = (within, name) => logged(within.page(), () => press(within, name));

/** Advances again after each stop. */
export async function advanceTo(room, hour) {
  let war = await warOf(room.page());
  while (war.hour < hour) {
    await room.locator("[data-hours]").fill(String(hour - war.hour));
    war = await act(room, "Advance");
  }
  return war;
}
