import { expect, test } from "vitest";
import {
  accessibilityFaults,
  notifications,
  openEntry,
  openSidebar,
  screenshot,
  sidebarEntry,
  switchTheme,
} from "./gestures.ts";
import { seedOperative } from "./operatives.ts";
import { button, cards, figureOn, textOf } from "./skirmish.ts";
import { openTable } from "./table.ts";

function seed(world): void {
  seedOperative(world, "Okoye", "Veteran", { owner: "Player 1" });
  seedOperative(world, "Brandt", "Gunner", { owner: "Player 1" });
}

test.each([13, 14] as const)("a crew sails, refuels and fights (generation %i)", async (generation) => {
  await using table = await openTable({ generation, seed });
  const referee = await table.join("Referee");
  const player = await table.join("Player 1", { theme: "light" });
  await referee.evaluate(async () => {
    await Actor.create({ name: "Kestrel", type: "ship", ownership: { [game.users.getName("Player 1").id]: 3 } });
    await Actor.create({ name: "Shrike", type: "ship", ownership: { default: 1 }, system: { position: 210 } });
  });
  const sheet = await openEntry(await sidebarEntry(player, "actors", "Kestrel"));
  await openSidebar(player, "chat");
  const look = async (name: string) => {
    for (const theme of ["light", "dark"]) {
      await screenshot(sheet, `ship-${name}-${theme}`);
      expect(await accessibilityFaults(sheet)).toEqual([]);
      await switchTheme(player);
    }
  };

  await button(sheet, "Depart").press("Enter");
  await textOf(notifications(player)).toContain("Nobody fit is at the helm");
  await button(sheet, "Crew").click();
  for (const name of ["Okoye", "Brandt"]) {
    await sheet.getByLabel("Operative").selectOption(name);
    await button(sheet, "Take aboard").click();
    await sheet.getByRole("group", { name }).waitFor();
  }
  await sheet.getByRole("group", { name: "Brandt" }).getByLabel("Station").selectOption("Gun");
  await referee.waitForFunction(() => game.actors.getName("Kestrel").system.crew[1].station === "guns");
  await look("crew");

  await button(sheet, "Cargo and reputation").click();
  await button(sheet, "Add cargo").click();
  await textOf(sheet).toContain("100 of 5,000 kg");
  await button(sheet, "Add a faction").click();
  await sheet.getByLabel("Standing").fill("4");
  await sheet.getByLabel("Standing").press("Tab");
  await referee.waitForFunction(() => game.actors.getName("Kestrel").system.reputation[0].standing === 4);
  await look("hold");

  await button(sheet, "Voyage").click();
  await sheet.getByLabel("Destination").fill("Ceres <b>");
  await textOf(sheet.locator("[data-forecast]")).toContain("40 fuel, 220 supplies, 85% maintenance");
  await button(sheet, "Depart").click();
  await textOf(sheet).toContain("Bound for Ceres <b>");
  const bridge = await openEntry(await sidebarEntry(referee, "actors", "Kestrel"));
  await button(bridge, "Pass time until it arrives").click();
  await textOf(cards(player).last()).toContain("Kestrel arrives at Ceres <b>.");
  await textOf(figureOn(sheet, "fuel")).toBe("40 / 60");
  await sheet.getByLabel("Run by").selectOption("New faction");
  await look("voyage");
  await button(sheet, "Refuel 320").click();
  await textOf(figureOn(sheet, "money")).toBe("1,680");

  await button(sheet, "Action").click();
  await button(sheet, "Close in").click();
  await textOf(sheet).toContain("Range: 10 m");
  await sheet.getByLabel("Aim at or patch").selectOption("Drive");
  await button(sheet, /^Aimed shot .* hit$/).click();
  await textOf(cards(player).last()).toMatch(/Kestrel takes aim and fires at Unidentified[^]*Drive hit, for 2 damage/i);
  await expect.poll(() => button(sheet, /^Snap shot/).getAttribute("aria-disabled")).toBe("true");
  await look("action");
  await button(bridge, "Action").click();
  await button(bridge, "New round").click();
  await expect.poll(() => button(sheet, /^Snap shot/).getAttribute("aria-disabled")).toBe(null);

  await button(sheet, "Design").click();
  await sheet.getByLabel("Steered with").waitFor();
  await look("design");
  await referee.evaluate(() => game.time.advance(86_400));
  await textOf(figureOn(sheet, "supplies")).toBe("218 / 240");
  expect(table.faults).toEqual([]);
});
