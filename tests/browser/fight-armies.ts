import { idFrom } from "../../src/engine/dice/dice.ts";
import { seedOperative } from "./operatives.ts";

const METRE = 20;

/** As a referee would make them: one actor a side, dragged out many times. */
export function seedArmies(world, aSide: number): void {
  const [scene] = world.scenes;
  const grid = { ...scene.grid, size: METRE, distance: 1, units: "m" };
  Object.assign(scene, {
    grid,
    width: 100 * METRE,
    height: (aSide + 10) * METRE,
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
    for (let man = 0; man < aSide; man++) {
      const place = { x: (x + (man % 2) * 3) * METRE, y: (5 + man) * METRE };
      scene.tokens.push({ ...token, ...place, _id: idFrom(`${name} ${man}`), actorId, name: `${name} ${man + 1}` });
    }
  }
}
