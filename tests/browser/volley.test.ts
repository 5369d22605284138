import { describe, expect, test } from "vitest";
import {
  accessibilityFaults,
  dragOnto,
  hotbarSlot,
  notifications,
  openSidebar,
  openToken,
  screenshot,
  setRollMode,
  switchTheme,
  targetToken,
} from "./gestures.ts";
import {
  accept,
  actorOf,
  aimAt,
  button,
  cards,
  dataOf,
  figureOn,
  fireFrom,
  openLauncher,
  strengthOf,
  textOf,
  times,
  openSkirmish,
} from "./skirmish.ts";
import { fixDice } from "./table.ts";

describe.each([13, 14] as const)("generation %i", (generation) => {
  test("target, fire, accept: the casualties land once, and undo exactly", async () => {
    await using table = await openSkirmish(generation);
    const referee = await table.join("Referee");
    const player = await table.join("Player 1");
    const bystander = await table.join("Player 2");
    const before = await dataOf(referee, "Garm pack");

    await fixDice(referee, [...Array(3).fill(10), ...Array(7).fill(1), ...Array(12).fill(10)]);
    await targetToken(player, "Garm pack");
    const sheet = await openToken(player, "First Squad");
    await button(sheet, "Fire at Garm pack").dblclick();
    const card = cards(referee).first();
    await textOf(figureOn(card, "damage")).toBe("12");
    await textOf(cards(player)).toContain("Waiting for the defender");
    expect(await button(cards(player), "Accept").count()).toBe(0);
    expect(await card.locator(".is-tested").count()).toBe(6);
    await screenshot(referee, `allocate-${generation}`);
    expect(await accessibilityFaults(card)).toEqual([]);

    await fixDice(referee, [9, 9, 9, 1, 1, 9]);
    const writesBefore = table.writes.length;
    await button(card, "Accept").dblclick();
    await textOf(figureOn(cards(bystander), "eliminated")).toBe("2");
    expect(await strengthOf(player, "Garm pack")).toBe(16);
    expect(await cards(player).count()).toBe(1);
    expect(
      table.writes.slice(writesBefore).filter(({ documentName }) => /Actor|Token/.test(documentName)),
    ).toHaveLength(1);
    expect(table.writes.filter(({ user }) => user !== "Referee")).toEqual([]);
    expect(
      await player.evaluate("game.messages.contents.at(-1).rolls.map((roll) => roll.dice[0].results.length)"),
    ).toEqual([22, 6]);

    await cards(player).getByText("Dice", { exact: true }).click();
    await textOf(cards(player)).toContain("Lethality: P12 +3");
    await screenshot(player, `resolved-${generation}`);
    expect(await accessibilityFaults(cards(player))).toEqual([]);
    expect(await button(cards(player), "Undo").count()).toBe(0);

    await button(card, "Undo").click();
    await textOf(cards(player)).toContain("Undone");
    expect(await dataOf(player, "Garm pack")).toEqual(before);
    expect(await notifications(bystander).count()).toBe(0);
    expect(table.faults).toEqual([]);
  });

  test("a player allocates his own losses, and his next volley has fewer dice", async () => {
    await using table = await openSkirmish(generation);
    const referee = await table.join("Referee");
    const player = await table.join("Player 1");

    const dialog = await aimAt(referee, "Second Squad", "First Squad");
    await dialog.getByLabel("1 × Marksman").selectOption("");
    await fireFrom(dialog, { accuracy: `10 10 ${times(7, 1)}`, lethality: `${times(6, 10)} 1 1` });
    const card = cards(player).first();
    await button(card, /^Soldier 9/).click();
    await button(card, /^Soldier 4/).click();
    await expect
      .poll(() => card.locator(".is-tested").evaluateAll((pips) => pips.map((pip) => pip.dataset.member)))
      .toEqual(["3", "8"]);

    await card.getByText("Dice rolled by hand").click();
    await card.getByLabel("Toughness faces").fill("1");
    await button(card, "Accept").click();
    await textOf(notifications(player)).toContain("Toughness needs 2 dice, but 1 were given");
    await card.getByLabel("Toughness faces").fill("1, 2");
    await button(card, "Accept").click();
    await textOf(figureOn(card, "eliminated")).toBe("2");
    const fallen = await player.evaluate(
      `${actorOf("First Squad")}.system.groups[1].members.flatMap(({ out }, index) => (out ? [index] : []))`,
    );
    expect(fallen).toEqual([3, 8]);

    const reply = await fireFrom(await aimAt(player, "First Squad", "Garm pack"));
    await textOf(figureOn(reply, "hits")).toMatch(/\/8$/);
    expect(table.faults).toEqual([]);
  });
});

test("the odds follow the modifiers, in both themes, and the attack drags to the hotbar", async () => {
  await using table = await openSkirmish(13);
  await table.join("Referee");
  const player = await table.join("Player 1", { theme: "dark" });
  await targetToken(player, "Garm pack");
  const sheet = await openToken(player, "First Squad");
  await dragOnto(button(sheet, "Aim…"), hotbarSlot(player, 2));
  await hotbarSlot(player, 2).locator("img").waitFor();
  await hotbarSlot(player, 2).click();

  const dialog = player.locator(".bmd-fire");
  const means = async () =>
    (await dialog.locator("figcaption b").allInnerTexts()).map((text) => Number(text.replace("mean ", "")));
  await dialog.getByLabel("Accuracy ±").fill("50");
  // Ten rifles hit nine times in ten, and each hit rolls four dice that pass four times in ten.
  await expect.poll(async () => (await means())[0]).toBe(14.4);
  const [, inTheOpen] = await means();
  await dialog.getByLabel("Cover").selectOption("heavy");
  await expect.poll(async () => (await means())[1]).toBeLessThan(inTheOpen);
  expect((await means())[0]).toBe(14.4);

  for (const theme of ["dark", "light"]) {
    await screenshot(player, `fire-${theme}`);
    expect([...(await accessibilityFaults(dialog)), ...(await accessibilityFaults(sheet))]).toEqual([]);
    await switchTheme(player);
  }
  expect(table.faults).toEqual([]);
});

test("the attacker allocates Precise Damage first, and the referee can take over", async () => {
  await using table = await openSkirmish(14);
  const referee = await table.join("Referee");
  const sniper = await table.join("Player 2");

  const dialog = await aimAt(sniper, "Second Squad", "Garm pack");
  await dialog.getByLabel("1 × Sergeant").selectOption("");
  const card = await fireFrom(dialog, { accuracy: `10 10 ${times(7, 1)}`, lethality: "10 10 1 1 1  10 10 1 1" });
  await textOf(card).toContain("The attacker allocates 2 Precise Damage");
  await button(card, /^Ratgarm 12/).click();
  await button(card, "Accept").click();
  await textOf(card).toContain("Waiting for the defender");
  await accept(cards(referee).first(), { toughness: "1 10" });
  expect(await referee.evaluate(`${actorOf("Garm pack")}.system.groups[1].members[11].out`)).toBe(true);
  expect(await strengthOf(sniper, "Garm pack")).toBe(17);

  await referee.evaluate(`game.settings.set("bmd", "allocation", "always")`);
  await sniper.waitForFunction(`game.settings.get("bmd", "allocation") === "always"`);
  await figureOn(await fireFrom(await aimAt(sniper, "Second Squad", "Garm pack")), "eliminated").waitFor();
  expect(table.faults).toEqual([]);
});

test("a blind volley shows its defender only his choice, and outlives the chat log", async () => {
  await using table = await openSkirmish(14);
  const referee = await table.join("Referee");
  const player = await table.join("Player 1");
  const bystander = await table.join("Player 2");

  await setRollMode(referee, "blind");
  const dialog = await aimAt(referee, "Second Squad", "First Squad");
  await dialog.getByLabel("1 × Marksman").selectOption("");
  await fireFrom(dialog, { accuracy: `10 ${times(8, 1)}`, lethality: times(4, 10) });
  await button(cards(player), "Accept").waitFor();
  expect(await figureOn(cards(player), "hits").count()).toBe(0);
  expect(await bystander.locator("#chat").innerHTML()).not.toContain("fires on");

  await referee.evaluate("ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))");
  const log = await openLauncher(player, "Action log", "bmd-action-log");
  await button(log, "Accept").waitFor();
  await screenshot(player, "action-log");
  expect(await accessibilityFaults(log)).toEqual([]);
  await fixDice(referee, [1]);
  await button(log, "Accept").click();
  await expect.poll(() => strengthOf(referee, "First Squad")).toBe(9);

  const refereeLog = await openLauncher(referee, "Action log", "bmd-action-log");
  await button(refereeLog, "Second Squad fires on First Squad").click();
  await textOf(figureOn(refereeLog, "eliminated")).toBe("1");
  await button(refereeLog.locator(".bmd-card"), "Undo").click();
  await expect.poll(() => strengthOf(player, "First Squad")).toBe(10);
  await openSidebar(player, "chat");
  expect(table.faults).toEqual([]);
});
