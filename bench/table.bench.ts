import { enter, march, openMaker, SECTOR, SEED, seedForce, TARGET, untilViewing } from "../tests/browser/campaign.ts";
import { chooseTool } from "../tests/browser/gestures.ts";
import { openTable } from "../tests/browser/table.ts";
import { checkTarget, figure, median, printResults } from "./measure.ts";

const FRAME_MS = 1000 / 60;

/** Runs in the page: from the click until the map is on the canvas. */
async function timeCreation(): Promise<number> {
  const start = performance.now();
  document.querySelector<HTMLElement>("#bmd-sector-maker [data-action=create]")!.click();
  while (!canvas.primary?.getChildByName("bmd-hex-map")) await new Promise((resolve) => setTimeout(resolve, 5));
  return performance.now() - start;
}

/** Runs in the page: from choosing a destination until the planner and the canvas both hold the new route. */
async function timeRedraws(): Promise<number[]> {
  const times: number[] = [];
  for (let turn = 0; turn < 21; turn++) {
    const goal = document.querySelector<HTMLSelectElement>("#bmd-planner-goal")!;
    goal.value = turn % 2 === 0 ? "E5" : "D4";
    const drawn = new Promise((resolve) => Hooks.once("renderPlanner", resolve));
    const start = performance.now();
    goal.dispatchEvent(new Event("change", { bubbles: true }));
    await drawn;
    times.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  return times;
}

async function play(size: number) {
  await using table = await openTable({ seed: (world) => void seedForce(world, "Gunnar", "First Squad") });
  const referee = await table.join("Referee");
  const maker = await openMaker(referee);
  await enter(maker.getByLabel("Seed"), SEED);
  await enter(maker.getByLabel("Hexes a side"), String(size));
  await maker
    .locator("[data-spot]")
    .nth(size ** 2 - 1)
    .waitFor({ state: "attached" });
  const before = table.writes.length;
  const creation = { ms: await referee.evaluate(timeCreation), writes: table.writes.length - before };
  if (size !== SECTOR.size) return { ...creation, redraw: NaN };

  await march(referee, [[1, 1]]);
  await untilViewing(referee, TARGET.location.name);
  await chooseTool(referee, "bmd-route");
  await referee.locator("#bmd-planner").waitFor();
  return { ...creation, redraw: median(await referee.evaluate(timeRedraws)) };
}

const [usual, vast] = [await play(10), await play(100)];
printResults("Creating a sector at the preview table, by the clock, with software graphics", [
  ["Hexes a side", 10, 100],
  ["From the click to the map, ms", figure(usual.ms), figure(vast.ms)],
  ["Writes", usual.writes, vast.writes],
]);
checkTarget("a sector in the world in under 2 s", `${figure(usual.ms)} ms`, usual.ms < 2000);
checkTarget(
  "a route redrawn in the planner and on the canvas within a frame",
  `${figure(usual.redraw)} ms`,
  usual.redraw < FRAME_MS,
);
