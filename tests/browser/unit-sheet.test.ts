import { describe, expect, test } from "vitest";
import {
  accessibilityFaults,
  closeWindow,
  compendiumEntry,
  dragOnto,
  notifications,
  openEntry,
  openToken,
  screenshot,
  sidebarEntry,
  switchTheme,
  dialogOn,
} from "./gestures.ts";
import { actorOf, button, figureOn, strengthOf, textOf, openSkirmish } from "./skirmish.ts";
import { openTable } from "./table.ts";

describe.each([13, 14] as const)("generation %i", (generation) => {
  test("a player builds up his unit by dropping figures and weapons, and edits it", async () => {
    await using table = await openSkirmish(generation);
    const player = await table.join("Player 1");
    const sheet = await openToken(player, "First Squad");
    const roster = () =>
      player.evaluate(
        `${actorOf("First Squad")}.system.groups.map(({ name, members, weapons }) => [name, members.length, weapons.map(({ name }) => name).join()])`,
      );
    const [[, , sergeants], [, , rifle]] = (await roster()) as string[][];
    const dropFrom = async (pack: string, name: string, target) => {
      const entry = await compendiumEntry(player, pack, name);
      await entry.waitFor();
      const list = player.locator(`#compendium-${pack.replace(".", "_")}`);
      await list.evaluate((element) => Object.assign(element.style, { left: "0px" }));
      await dragOnto(entry, target);
      await list.locator(".window-header [data-action=close]").dispatchEvent("click");
    };

    await dropFrom("bmd.terran-figures", "Soldier", sheet.getByLabel("Notes"));
    await player.getByLabel("How many of Soldier?").fill("3");
    await button(dialogOn(player), "Add").click();
    await textOf(figureOn(sheet, "strength")).toBe("Strength 13/13");

    await dropFrom("bmd.equipment", "Flamer", button(sheet, /^Soldier 12/));
    await expect.poll(roster).toEqual([
      ["Sergeant", 1, sergeants],
      ["Soldier", 11, rifle],
      ["Soldier", 1, `${rifle},Flamer`],
    ]);

    await button(sheet, /^Soldier 2:/).click();
    await button(sheet, "Soldier 2: eliminated").waitFor();
    await button(sheet, "Edit").nth(1).click();
    await sheet.getByLabel("Toughness").fill("900");
    await player.keyboard.press("Tab");
    await textOf(notifications(player)).toContain("Toughness must be a number from -50 to 50");
    await expect.poll(() => sheet.getByLabel("Toughness").inputValue()).toBe("2");
    await sheet.getByLabel("HP", { exact: true }).fill("2");
    await player.keyboard.press("Tab");
    await expect.poll(() => strengthOf(player, "First Squad")).toBe(22);
    await sheet.getByLabel("Fearless").check();
    await textOf(sheet.locator(".bmd-tag")).toContain("Fearless");
    for (const theme of ["first", "second"]) {
      await screenshot(player, `editor-${generation}-${theme}`);
      expect(await accessibilityFaults(sheet)).toEqual([]);
      await switchTheme(player);
    }
    await button(sheet, "Remove figures").click();
    await button(dialogOn(player), "Yes").click();
    await textOf(figureOn(sheet, "strength")).toBe("Strength 2/2");
    expect(table.faults).toEqual([]);
  });

  test("new actors get the right tokens, and a leader's wounds are shared with his unit", async () => {
    await using table = await openSkirmish(generation);
    const referee = await table.join("Referee");
    await referee.evaluate(`Promise.all([
      Actor.create([{ name: "Ours", type: "unit" }, { name: "Theirs", type: "unit" }, { name: "Gunnar", type: "figure", system: { role: "leader", scores: { hp: 3 } } }]),
      Item.create({ name: "Lance", type: "weapon" }),
    ])`);
    const tokenOf = (name: string) => referee.evaluate(`game.actors.getName("${name}").prototypeToken.toObject()`);
    expect(await tokenOf("Ours")).toMatchObject({
      name: "Ours",
      actorLink: true,
      displayBars: 50,
      bar1: { attribute: "strength" },
    });

    const theirs = await openEntry(await sidebarEntry(referee, "actors", "Theirs"));
    await textOf(theirs).toContain("No figures yet");
    await theirs.getByLabel("Name").fill(" ");
    await referee.keyboard.press("Tab");
    await expect.poll(() => theirs.getByLabel("Name").inputValue()).toBe("Theirs");
    await theirs.getByLabel("Faction").fill("Dhross");
    await referee.keyboard.press("Tab");
    await expect
      .poll(() => tokenOf("Theirs"))
      .toMatchObject({ name: "Contact", actorLink: false, displayBars: 40, disposition: -1 });
    await closeWindow(theirs);

    const lance = await openEntry(await sidebarEntry(referee, "items", "Lance"));
    await lance.getByLabel("Coverage").fill("7");
    await lance.getByLabel("Precise").check();
    await expect
      .poll(() => referee.evaluate(`game.items.getName("Lance").toObject().system`))
      .toMatchObject({ coverage: 7, keywords: { precise: true } });
    await screenshot(lance, `weapon-${generation}`);
    expect(await accessibilityFaults(lance)).toEqual([]);
    await closeWindow(lance);

    const squad = await openToken(referee, "First Squad");
    await dragOnto(await sidebarEntry(referee, "actors", "Gunnar"), figureOn(squad, "strength"));
    await button(squad, /^Gunnar 1: unhurt/).waitFor();
    await dragOnto(await sidebarEntry(referee, "items", "Lance"), figureOn(squad, "strength"));
    await expect.poll(() => button(squad, "Lance").count()).toBe(3);
    await button(squad, "Open").click();
    const gunnar = referee.locator(".bmd-unit", { hasText: "Serves in First Squad" });
    await button(gunnar, "Lance").waitFor();
    await button(gunnar, /^Gunnar 1/).click();
    await textOf(figureOn(squad, "strength")).toBe("Strength 12/13");
    await screenshot(referee, `figure-${generation}`);

    const elsewhere = await referee.evaluate(`(async () => {
      const token = await game.actors.getName("First Squad").getTokenDocument();
      const scene = await Scene.create({ name: "Elsewhere", tokens: [token.toObject()] });
      return scene.tokens.contents[0].getBarAttribute("bar1");
    })()`);
    expect(elsewhere).toMatchObject({ value: 12, max: 13 });
    expect(table.faults).toEqual([]);
  });
});

test("a unit with dirty data opens, reports its repairs and keeps the rest", async () => {
  const group = { id: "rabble", name: "Rabble", scores: { hp: "3 ", strength: 7 }, members: [{ wounds: 1 }, {}] };
  const dirty = {
    _id: "dirtyUnit0000000",
    name: "Dirty",
    type: "unit",
    system: { faction: "Moon men", notes: "Keep me", groups: [group] },
  };
  await using table = await openTable({
    generation: 13,
    seed: { users: [{ _id: "referee000000000", name: "Referee", role: 4 }], actors: [dirty] },
  });
  const referee = await table.join("Referee");
  const sheet = await openEntry(await sidebarEntry(referee, "actors", "Dirty"));
  await textOf(sheet).toContain('groups.0.scores.hp was "3 ", and is now 3');
  await textOf(sheet).toContain("groups.0.scores.toughness was missing, and is now 2");
  await textOf(figureOn(sheet, "strength")).toBe("Strength 5/6");
  await screenshot(sheet, "repairs");

  await button(sheet, "Keep these repairs").click();
  await textOf(sheet).not.toContain("repaired");
  const reloaded = await table.join("Referee");
  expect(await reloaded.evaluate(`game.actors.getName("Dirty").toObject().system`)).toMatchObject({
    faction: "Moon men",
    notes: "Keep me",
    repairs: [],
    groups: [{ name: "Rabble", scores: { hp: 3, strength: 7, toughness: 2 } }],
  });
  expect(table.faults).toEqual([]);
});
