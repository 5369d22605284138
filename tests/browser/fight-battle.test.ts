import { expect, test } from "vitest";
import { seedArmies } from "./fight-armies.ts";
import { press, storedFight } from "./fight-panel.ts";
import { openSidebar, screenshot } from "./gestures.ts";
import { openTable } from "./table.ts";

const A_SIDE = 100;

test("a round of a hundred a side is one card and a few writes", async () => {
  await using table = await openTable({ generation: 14, seed: (world) => seedArmies(world, A_SIDE) });
  const referee = await table.join("Referee");
  await openSidebar(referee, "combat");
  await press(referee, "Prepare a fight");
  await press(referee, "Begin the fight");
  await press(referee, "Run the round");
  const written = table.writes.length;
  await press(referee, "Run the round");
  await screenshot(referee, "fight-battle");

  const { round, shots, fighters } = await storedFight(referee);
  expect([round, fighters.length]).toEqual([2, 2 * A_SIDE]);
  expect(shots).toBeGreaterThan(A_SIDE / 2);
  const writes = table.writes.slice(written);
  expect(writes.filter(({ documentName }) => documentName === "ChatMessage")).toHaveLength(1);
  expect(writes.length).toBeLessThan(10);
  expect(table.faults).toEqual([]);
}, 300_000);
