import { expect, test } from "vitest";
import { loadStock } from "../../scripts/stock.ts";
import { entryNamed } from "../../src/engine/stock/stock.ts";
import { figureAsUnit } from "../../src/engine/units/figure.ts";
import {
  aimAt,
  begin,
  buttonOf,
  changing,
  chooseUnit,
  expectText,
  fighterOf,
  openFire,
  openSetUp,
  panelOf,
  press,
  roll,
  rowOf,
} from "./battle-panel.ts";
import { chatMessages, dragOnMap, notifications, openSidebar, screenshot, tokenCentre } from "./gestures.ts";
import { strengthOf } from "./skirmish.ts";
import { fixDice, openTable } from "./table.ts";

const INCH = 50;

/** First Squad is an Armacogitar's, beside a transport with 1 HP left. The Dhross are hidden. */
function seed({ actors, scenes: [{ tokens }] }) {
  const stock = loadStock();
  const named = (documents, wanted) => documents.find(({ name }) => name === wanted);
  named(actors, "First Squad").system = entryNamed(stock.units, "Armacogitar's squad").system;
  const system = figureAsUnit("Transport", entryNamed(stock.figures, "Ground transport").system);
  system.groups[0].members[0].wounds = system.groups[0].scores.hp - 1;
  Object.assign(named(actors, "Second Squad"), {
    name: "Transport",
    system,
    ownership: named(actors, "First Squad").ownership,
  });
  Object.assign(named(tokens, "Second Squad"), { name: "Transport", x: 6 * INCH, y: 8 * INCH });
  named(tokens, "Contact 1").hidden = true;
}

test("a player Sees a hidden enemy, crushes a mind, and rides a transport to its wreck", async () => {
  await using table = await openTable({ seed });
  const referee = await table.join("Referee");
  const player = await table.join("Player 1");
  await referee.evaluate(() => game.settings.set("bmd", "allocation", "always"));
  const setUp = await openSetUp(referee);
  await setUp.getByLabel("Acts first").selectOption("Crusaders");
  await begin(setUp);
  await openSidebar(player, "combat");
  await expectText(panelOf(player), "Turn: First Squad");
  expect(await player.locator("#combat").innerHTML()).not.toMatch(/Contact 1|Dhross/);
  await screenshot(player, "battle-abilities");

  await press(player, "Seeing");
  await expectText(rowOf(player, "Dhross warband"), "15/15");
  await expectText(chatMessages(player), "First Squad reveals Dhross warband.");
  expect(
    await player.evaluate(() => canvas.scene.tokens.find(({ actor }) => actor.name === "Dhross warband").hidden),
  ).toBe(false);
  await aimAt(player, "Dhross warband");
  await expectText(panelOf(player).locator(".bmd-battle-reasons"), "Mind crush: There is no target within reach.");
  await aimAt(player, "Garm pack");
  await fixDice(referee, [10]);
  await press(player, "Mind crush");
  expect(await strengthOf(player, "Garm pack")).toBe(16);
  expect(await buttonOf(player, "Undo").count()).toBe(0);
  await press(referee, "Undo");
  expect(await strengthOf(referee, "Garm pack")).toBe(18);

  await press(player, "Embark: Transport");
  await press(player, "End turn");
  await press(referee, "End turn");
  await expectText(panelOf(player), "Turn: Transport");
  await fixDice(referee, [10]);
  await press(player, "Check Morale");
  const to = { x: 13 * INCH, y: 8 * INCH };
  await changing(player, () => dragOnMap(player, "Transport", to));
  expect([await tokenCentre(referee, "Transport"), await tokenCentre(referee, "First Squad")]).toEqual([to, to]);
  await press(player, "End turn");

  await panelOf(referee).getByLabel("Overrule").check();
  await chooseUnit(referee, "Garm pack");
  const dialog = await openFire(referee, "Assault");
  await expectText(dialog, "The target is out of range.");
  await dialog.getByLabel("Range").fill("2");
  await fixDice(referee, [...Array(15 + 12 * 3 + 3 * 5).fill(10), ...Array(40).fill(1)]);
  await roll(dialog);
  await expectText(chatMessages(player), "First Squad scrambles from the wreck of Transport.");
  expect(await fighterOf(player, "Transport")).toMatchObject({ status: "destroyed" });
  await expectText(panelOf(player), "Victory: Enemy.");
  expect(await notifications(referee).count()).toBe(0);
  expect(table.faults).toEqual([]);
});
