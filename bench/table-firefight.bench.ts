import { openTable } from "../tests/browser/table.ts";
import { checkTarget, figure, median, printResults } from "./measure.ts";

const TARGET_SIZE = 200;
const SIZES = [10, TARGET_SIZE, TARGET_SIZE * 10];

/** Runs in the page. Each step is timed until its result is laid out. */
async function timeSteps(): Promise<Record<string, number>> {
  const [squad, garm] = ["First Squad", "Garm pack"].map((name) => canvas.scene.tokens.getName(name));
  const times: Record<string, number> = {};
  const last = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)].at(-1);
  const time = async (step: string, act: () => unknown, isDone: () => unknown) => {
    await new Promise((resolve) => setTimeout(resolve, 300));
    const start = performance.now();
    void act();
    while (!isDone()) await new Promise((resolve) => setTimeout(resolve));
    document.body.getBoundingClientRect();
    times[step] = performance.now() - start;
  };

  garm.object.setTarget(true);
  await time(
    "Open the unit's sheet",
    () => squad.actor.sheet.render({ force: true }),
    () => last(".bmd-unit .bmd-pip"),
  );
  await time(
    "Wound a figure",
    () => last(".bmd-unit .bmd-pip.is-unhurt")?.click(),
    () => last(".bmd-unit .bmd-pip.is-out"),
  );
  await time(
    "Open the fire dialog, with its odds",
    () => last("[data-action=aim]")?.click(),
    () => last(".bmd-fire .bmd-bars"),
  );
  await time(
    "Fire, until the card is drawn",
    () => last("[data-action=roll]")?.click(),
    () => last("#chat [data-card-action=accept]"),
  );
  await time(
    "Accept, until the casualties show",
    () => last("[data-card-action=accept]")?.click(),
    () => last("#chat [data-figure=eliminated]"),
  );
  await time(
    "Undo",
    () => last("[data-card-action=undo]")?.click(),
    () => last("#chat .is-undone"),
  );
  return times;
}

async function play(size: number): Promise<Record<string, number>> {
  await using table = await openTable({
    seed({ actors }) {
      for (const { system } of actors.filter(({ name }) => ["First Squad", "Garm pack"].includes(name))) {
        system.groups = [
          { ...system.groups.at(-1), members: Array.from({ length: size }, () => ({ wounds: 0, out: false })) },
        ];
      }
    },
  });
  return await (await table.join("Referee")).evaluate(timeSteps);
}

const results: Record<string, number>[][] = [];
for (const size of SIZES) results.push([await play(size), await play(size), await play(size)]);
const timeOf = (runs: Record<string, number>[], step: string): number => median(runs.map((run) => run[step]));
const steps = Object.keys(results[0][0]);
printResults("A firefight at the preview table, in ms by the clock, each step's first time in a new page", [
  ["Figures a side", ...SIZES],
  ...steps.map((step) => [step, ...results.map((runs) => figure(timeOf(runs, step)))]),
]);
const opening = timeOf(results[SIZES.indexOf(TARGET_SIZE)], steps[0]);
checkTarget(`a ${TARGET_SIZE}-figure unit's sheet in under 100 ms`, `${figure(opening)} ms`, opening < 100);
