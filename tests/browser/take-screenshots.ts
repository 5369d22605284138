// Makes the pictures in docs/images from the built system.
import { makeSector, seedForce } from "./campaign.ts";
import { openSidebar, openToken, targetToken } from "./gestures.ts";
import { button, cards } from "./skirmish.ts";
import { openTable } from "./table.ts";

const placeAt = (window, left: number, top: number) =>
  window.evaluate((element, position) => void foundry.applications.instances.get(element.id).setPosition(position), {
    left,
    top,
  });

async function firefight(): Promise<void> {
  await using table = await openTable({ seed: { messages: [] } });
  const referee = await table.join("Referee");
  await targetToken(referee, "Garm pack");
  const sheet = await openToken(referee, "First Squad");
  await button(sheet, "Fire at Garm pack").click();
  await button(cards(referee), "Accept").waitFor();
  await button(sheet, "Aim…").click();
  await referee.locator(".bmd-fire .bmd-bars").first().waitFor();
  await placeAt(sheet, 4, 60);
  await placeAt(referee.locator(".bmd-fire"), 545, 280);
  await referee.evaluate("canvas.pan({ x: 470, y: 740, scale: 0.62 })");
  await referee.mouse.move(800, 10);
  await referee.waitForTimeout(500);
  await referee.screenshot({ path: "docs/images/firefight.png" });
}

async function sector(): Promise<void> {
  await using table = await openTable({
    seed(world) {
      seedForce(world, "Gunnar's Force", "First Squad");
      world.messages = [];
    },
  });
  const referee = await table.join("Referee");
  await makeSector(referee);
  await openSidebar(referee, "actors");
  await referee.evaluate(
    `Promise.all([...foundry.applications.instances.values()].filter(({ id }) => id.startsWith("bmd-")).map((app) => app.close()))`,
  );
  await referee.waitForTimeout(1000);
  await referee.screenshot({ path: "docs/images/sector.png" });
}

await firefight();
await sector();
