import { expect, test } from "vitest";
import {
  acceptAllocation,
  aimAt,
  begin,
  buttonOf,
  expectText,
  openFire,
  openSetUp,
  panelOf,
  press,
  roll,
  rowOf,
} from "./battle-panel.ts";
import { closeWindow, dragOnMap, openEntry, openSidebar, screenshot, sidebarEntry, tokenCentre } from "./gestures.ts";
import { raiseLeader, systemOf, worldOf } from "./leader-builder.ts";
import { button, cards, figureOn, strengthOf, textOf } from "./skirmish.ts";
import { fixDice, openTable } from "./table.ts";

const INCH = 50;
const SQUAD = "Ansel's squad";
const tens = (...first: number[]) => [...first, ...Array(200).fill(10)];

/** Open ground, no First Squad, and twelve ratgarm with no alpha to spare them a Morale check. */
function seed({ actors, scenes: [scene] }) {
  scene.walls = [];
  scene.tokens = scene.tokens.filter(({ name }) => name !== "First Squad");
  const garm = actors.find(({ name }) => name === "Garm pack").system;
  Object.assign(garm, { provisional: true, groups: garm.groups.filter(({ traits }) => !traits.includes("alpha")) });
}

test.each([13, 14] as const)(
  "a player's new leader fights a battle through Morale to its aftermath (v%i)",
  async (generation) => {
    await using table = await openTable({ generation, seed });
    const referee = await table.join("Referee");
    const player = await table.join("Player 1");
    await closeWindow(await raiseLeader(player, { name: "Ansel", leaderClass: "Hierophant" }));
    await dragOnMap(player, SQUAD, { x: 9 * INCH, y: 7 * INCH });
    await expect.poll(() => tokenCentre(referee, SQUAD)).toEqual({ x: 9 * INCH, y: 7 * INCH });
    const setUp = await openSetUp(referee);
    await setUp.getByLabel("Acts first").selectOption("Crusaders");
    await begin(setUp);
    await openSidebar(player, "combat");

    // Second Squad is first in the order, but the side picks who goes.
    await expectText(panelOf(player), "Turn: Second Squad");
    expect(await panelOf(player).locator(".bmd-battle-units li").count()).toBe(4);
    await aimAt(player, "Garm pack");
    await fixDice(referee, tens());
    await roll(await openFire(player));
    await fixDice(referee, tens(1, 1, 1, 1, 1, 1));
    await acceptAllocation(referee);
    await expectText(rowOf(player, "Garm pack"), "Half Strength");
    await expectText(panelOf(player), `Turn: ${SQUAD}`);
    await press(player, "End turn");

    await expectText(panelOf(referee), "it must check Morale before it acts");
    await fixDice(referee, [1]);
    await press(referee, "Check Morale");
    await expectText(rowOf(player, "Garm pack"), "Routed");
    await press(referee, "Take cover");
    await press(referee, "End turn");

    await expectText(panelOf(referee), "Turn: Dhross warband");
    await aimAt(referee, SQUAD);
    await press(referee, "Advance");
    await fixDice(referee, tens());
    await roll(await openFire(referee, "Assault"));
    await expectText(panelOf(player), "Protection +1");
    await fixDice(referee, tens(10, 1, 1));
    await acceptAllocation(player);
    expect(await strengthOf(player, SQUAD)).toBe(10);
    await press(referee, "End turn");
    await expectText(panelOf(player), "Victory: Crusaders.");
    await expectText(rowOf(player, SQUAD), "Enemy HP taken: 6");
    await screenshot(player, "first-battle-won");

    await buttonOf(referee, "Aftermath").click();
    const aftermath = referee.locator("#bmd-aftermath");
    const fallen = aftermath.locator("[data-list=fallen] tbody tr");
    await fallen.nth(0).getByRole("combobox").selectOption("Dead");
    await fallen.nth(1).getByRole("combobox").selectOption("Injured");
    await aftermath.getByText("Dead: 1. Injured: 1. Units removed: 1.").waitFor();
    await button(aftermath, "Apply").click();
    await aftermath.waitFor({ state: "detached" });
    await expectText(cards(player).last(), "The battle is over");

    const closed = await worldOf(referee);
    for (const page of [referee, player]) await table.reload(page);
    expect(await worldOf(player)).toEqual(closed);
    expect(await systemOf(player, "Ansel")).toMatchObject({ infamy: 6 });
    expect((await systemOf(player, "Ansel's Force")).infirmary).toHaveLength(1);
    expect(await referee.evaluate(() => canvas.scene.tokens.map(({ name }) => name))).toEqual([
      "Second Squad",
      "Contact 1",
      SQUAD,
    ]);
    await textOf(figureOn(await openEntry(await sidebarEntry(player, "actors", "Ansel's Force")), "troops")).toBe("8");
    await openSidebar(player, "combat");
    await expectText(panelOf(player), "No battle is running");
    expect(table.faults).toEqual([]);
  },
);
