import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import * as user from "../browser/gestures.ts";
import { openTable, type Table } from "../browser/table.ts";

const id = (name: string) => name.padEnd(16, "0");
const token = (name: string, x: number, more = {}) => ({
  _id: id(name),
  name,
  actorId: id(name),
  actorLink: true,
  x,
  y: 200,
  ...more,
});

const seed = {
  users: [
    { _id: id("Referee"), name: "Referee", role: 4 },
    { _id: id("Player"), name: "Player", role: 1 },
  ],
  actors: [
    { _id: id("Hero"), name: "Hero", type: "pawn", ownership: { default: 3 } },
    { _id: id("Ogre"), name: "Ogre", type: "pawn", ownership: { default: 0 } },
  ],
  items: [{ _id: id("Rope"), name: "Rope", type: "tool", ownership: { default: 2 } }],
  journal: [
    {
      _id: id("Lore"),
      name: "Lore",
      pages: [
        { _id: id("Page"), name: "Page", type: "text", text: { content: `<p>See @UUID[Actor.${id("Ogre")}].</p>` } },
      ],
    },
  ],
  scenes: [
    {
      _id: id("Field"),
      name: "Field",
      active: true,
      width: 1000,
      height: 800,
      padding: 0,
      grid: { type: 1, size: 100 },
      tokens: [token("Hero", 100), token("Ogre", 700)],
    },
    {
      _id: id("Hexes"),
      name: "Hexes",
      navigation: true,
      width: 1000,
      height: 800,
      padding: 0,
      grid: { type: 4, size: 100 },
    },
  ],
};

const expectIn = (page: Page, expression: string) => expect.poll(() => page.evaluate(expression));
const expectNoFaults = (table: Table) => expect(table.faults.splice(0)).toEqual([]);
const HERO_AT = `(({ x, y }) => [x, y])(canvas.scene.tokens.getName("Hero"))`;

describe.each([13, 14] as const)("the screen of generation %i", (generation) => {
  let table: Table;
  let referee: Page;
  let player: Page;

  beforeAll(async () => {
    table = await openTable({ generation, systemDir: "tests/preview/screen-system", seed });
    referee = await table.join("Referee");
    player = await table.join("Player", { theme: "light" });
  });
  afterEach(async () => {
    for (const page of [referee, player]) await page.keyboard.press("Escape");
    expectNoFaults(table);
  });
  afterAll(() => table.close());

  test("a sheet saves, and keeps its tab and focus while another user changes it", async () => {
    const sheet = await user.openToken(player, "Hero");
    await sheet.getByText("Kit").click();
    await user.dragOnto(await user.sidebarEntry(player, "items", "Rope"), sheet);
    await sheet.getByText("Rope").waitFor();
    await sheet.getByLabel("Health").fill("5");
    await sheet.getByLabel("Name").focus();
    await expectIn(referee, `game.actors.getName("Hero").system.hp.value`).toBe(5);

    await (await user.openEntry(await user.sidebarEntry(referee, "actors", "Hero"))).getByText("Heal").click();
    await expect.poll(() => sheet.getByLabel("Health").inputValue()).toBe("9");
    await expectIn(player, "document.activeElement.name").toBe("name");
    expect(await sheet.getByText("Once upon a time").isVisible()).toBe(false);
    await user.dragOnto(sheet.getByText("Rope"), user.hotbarSlot(player, 3));
    await expectIn(player, "heard.at(-1)").toBe("Item in 3");
  });

  test("a window moves and resizes", async () => {
    const sheet = await user.openToken(player, "Hero");
    const { x, y, width, height } = (await sheet.boundingBox())!;
    for (const [fromX, fromY] of [
      [x + width - 5, y + height - 5],
      [x + 100, y + 15],
    ] as const) {
      await player.mouse.move(fromX, fromY);
      await player.mouse.down();
      await player.mouse.move(fromX + 40, fromY + 30);
      await player.mouse.up();
    }
    expect(await sheet.boundingBox()).toEqual({ x: x + 40, y: y + 30, width: width + 40, height: height + 30 });
  });

  test("the referee creates, shares, places and deletes an actor", async () => {
    await (await user.openSidebar(referee, "actors")).getByText("Create Actor").click();
    await referee.locator("dialog").getByLabel("Name").fill("<b>Imp</b>");
    await referee.keyboard.press("Enter");
    await user.closeWindow(referee.locator(".sheet"));
    const entry = await user.sidebarEntry(referee, "actors", "<b>Imp</b>");
    const playersEntries = player.locator("#actors .entry-name");
    expect(await playersEntries.allTextContents()).toEqual(["Hero"]);

    await entry.click({ button: "right" });
    await user.chooseFromMenu(referee, "Configure ownership");
    await referee.getByLabel("Player", { exact: true }).selectOption("Observer");
    await referee.getByRole("button", { name: "Save" }).click();
    await expect.poll(() => playersEntries.allTextContents()).toEqual(["<b>Imp</b>", "Hero"]);

    await user.dragOnto(entry, { x: 460, y: 640 });
    expect(await user.tokenCentre(player, "<b>Imp</b>")).toEqual({ x: 450, y: 650 });
    await user.selectToken(referee, "<b>Imp</b>");
    await referee.keyboard.press("Delete");
    await expectIn(player, "canvas.tokens.placeables.length").toBe(2);
    await entry.click({ button: "right" });
    await user.chooseFromMenu(referee, "Delete");
    await referee.getByRole("button", { name: "Yes" }).click();
    await expect.poll(() => playersEntries.allTextContents()).toEqual(["Hero"]);
  });

  test("a player targets, moves, undoes, and is stopped by a wall", async () => {
    await user.pointAt(player, "Hero");
    await expectIn(player, "canvas.tokens.hover?.name").toBe("Hero");
    await user.targetToken(player, "Ogre");
    await expectIn(referee, `[...game.users.getName("Player").targets].map(({ name }) => name)`).toEqual(["Ogre"]);
    await user.dragOnMap(player, "Hero", { x: 340, y: 460 });
    await expectIn(player, HERO_AT).toEqual([300, 400]);
    await player.keyboard.press("Control+z");
    await expectIn(referee, HERO_AT).toEqual([100, 200]);
    await expectIn(player, "heard.at(-1)").toBe("undo");

    await user.chooseTool(referee, "walls");
    await user.dragOnMap(referee, { x: 500, y: 100 }, { x: 500, y: 500 });
    await user.chooseTool(referee, "tokens");
    const collides = (y: number) =>
      `CONFIG.Canvas.polygonBackends.sight.testCollision({ x: 0, y: ${y} }, { x: 900, y: ${y} }, { type: "sight", mode: "any" })`;
    await expectIn(player, `[${collides(250)}, ${collides(550)}]`).toEqual([true, false]);
    await user.dragOnMap(player, "Hero", { x: 650, y: 250 });
    await user.notifications(player).getByText("A wall is in the way.").waitFor();
    expect(await player.evaluate(HERO_AT)).toEqual([100, 200]);
  });

  test("the tracker runs a combat, and shows a player no hidden token", async () => {
    for (const [name, entry] of [
      ["Ogre", "Hide"],
      ["Ogre", "Toggle combat state"],
      ["Hero", "Toggle combat state"],
    ] as const) {
      const before = table.writes.length;
      await user.clickMap(referee, name, "right");
      await user.chooseFromMenu(referee, entry);
      await expect
        .poll(() => table.writes.slice(before).some(({ documentName }) => documentName !== "Combat"))
        .toBe(true);
    }
    await (await user.openSidebar(referee, "combat")).getByText("Begin combat").click();
    const tracker = await user.openSidebar(player, "combat");
    await tracker.getByText("Round 1").waitFor();
    expect(await tracker.locator(".combatant .name").allTextContents()).toEqual(["Hero"]);
    await expectIn(player, `canvas.tokens.get("${id("Ogre")}").visible`).toBe(false);
  });

  test("chat passes commands to the system, and keeps a blind roll from its roller", async () => {
    await user.typeInChat(player, "/mine 1 < 2");
    await expectIn(player, "heard.at(-1)").toBe(generation === 14 ? "<p>/mine 1 &lt; 2</p>" : "/mine 1 < 2");
    await user.setRollMode(player, "blind");
    await user.typeInChat(player, "/r 1d1 + 4320");
    await expect.poll(() => user.chatMessages(referee).allTextContents()).toEqual([expect.stringContaining("4321")]);
    expect(await user.chatMessages(player).textContent()).not.toContain("4321");
    await user.typeInChat(player, "/nonsense");
    await user.notifications(player).getByText("/nonsense is not a valid chat command.").waitFor();
  });

  test("a dialog loses tags that Foundry does not allow, and answers null when dismissed", async () => {
    const answer = referee.evaluate(
      `foundry.applications.api.DialogV2.confirm({ content: "<p>Sure?</p><svg></svg>" })`,
    );
    expect(await referee.locator(".dialog-content").innerHTML()).toBe("<p>Sure?</p>");
    await referee.keyboard.press("Escape");
    expect(await answer).toBeNull();
  });

  test("settings save, and a journal's link opens its actor", async () => {
    await (await user.openSidebar(referee, "settings")).getByText("Game settings").click();
    await referee.getByLabel("Pace").fill("4");
    await referee.getByText("Save changes").click();
    await expectIn(player, `game.settings.get("screen", "pace")`).toBe(4);
    await (await user.openEntry(await user.sidebarEntry(referee, "journal", "Lore"))).getByText("Ogre").click();
    await expect
      .poll(async () => (await user.topWindow(referee)).locator(".window-title").textContent())
      .toContain("Ogre");
  });

  test("a system's tool and stage listener work on a hex scene", async () => {
    await referee.locator("#scene-navigation").getByText("Hexes").click();
    await expectIn(referee, "canvas.ready && canvas.grid.isHexagonal").toBe(true);
    await user.chooseTool(referee, "lamp");
    await expectIn(referee, "heard.at(-1)").toBe("lamp true");
    await user.clickMap(
      referee,
      await referee.evaluate<{ x: number; y: number }>("canvas.grid.getCenterPoint({ i: 2, j: 3 })"),
    );
    await expectIn(referee, "tapped").toEqual({ i: 2, j: 3 });
  });

  test.for(["chat", "combat", "actors", "settings"] as const)("the %s tab passes axe in both themes", async (tab) => {
    for (const page of [referee, player]) {
      await user.openSidebar(page, tab);
      expect(await user.accessibilityFaults(page.locator("#interface"))).toEqual([]);
    }
    await user.screenshot(referee, `screen-${tab}`);
  });
});
