import { expect, test } from "vitest";
import { idFrom } from "../../src/engine/dice/dice.ts";
import { press, storedFight } from "./fight-panel.ts";
import { openSidebar, screenshot } from "./gestures.ts";
import { seedOperative } from "./operatives.ts";
import { openTable } from "./table.ts";

const A_SIDE = 100;
const METRE = 20;

/** As a referee would make them: one actor a side, dragged out a hundred times. */
function seedArmies(world): void {
  const [scene] = world.scenes;
  const grid = { ...scene.grid, size: METRE, distance: 1, units: "m" };
  Object.assign(scene, {
    grid,
    width: 100 * METRE,
    height: 110 * METRE,
    padding: 0,
    tokens: [],
    walls: [],
    drawings: [],
  });
  for (const [name, x] of [
    ["West", 20],
    ["East", 76],
  ] as const) {
    const { _id: actorId, system, prototypeToken } = seedOperative(world, name, "Soldier");
    const { appendNumber: _, ...token } = prototypeToken;
    system.side = name;
    for (let man = 0; man < A_SIDE; man++) {
      const place = { x: (x + (man % 2) * 3) * METRE, y: (5 + man) * METRE };
      scene.tokens.push({ ...token, ...place, _id: idFrom(`${name} ${man}`), actorId, name: `${name} ${man + 1}` });
    }
  }
}

test("a round of a hundred a side is one card and a few writes", async () => {
  await using table = await openTable({ generation: 14, seed: seedArmies });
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
