import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../../src/engine/refusal.ts";
import { takeHosting } from "../../../src/engine/shared-war/hosting.ts";
import { Merger } from "../../../src/engine/shared-war/merge.ts";
import { settle } from "../../../src/engine/shared-war/settle.ts";
import { killTarget, takeCenter, wearDown } from "../../../src/engine/strategy/conquest.ts";
import { makeMove } from "../../../src/engine/strategy/moves.ts";
import { replay } from "../../../src/engine/war/log.ts";
import { commonPart, SECTOR, table, WORLDS } from "./tables.ts";

const worldAt = (index) => WORLDS[index % Math.min(3, WORLDS.length)];

const ACTS = {
  advance: (at, n) => at.advance(1 + 3 * n),
  raid: (at, n) => at.play((draft) => wearDown(draft, worldAt(n).id, 1 + (n % 4), "raid", "Actor.f")),
  kill: (at, n) => at.play((draft) => killTarget(draft, worldAt(n).id, worldAt(n).influenceCenters[0].id, "Actor.f")),
  center: (at, n) =>
    at.play((draft) => takeCenter(draft, worldAt(n).id, worldAt(n).influenceCenters[n % 2].id, "Crusaders", "Actor.f")),
  conquer: (at, n) => at.conquer(worldAt(n)),
  edit: (at, n) => at.append([{ type: "locationEdited", location: worldAt(n).id, changes: { secLevel: n } }]),
  muster(at, n) {
    const move = { faction: "Crusaders", origin: worldAt(n).id, strength: 1, destination: worldAt(n + 1).id };
    at.play((draft) => makeMove(draft, { ...move, purpose: "attack" }, `${at.name} ${at.entries.length}`));
  },
  note: (at) => at.append([{ type: "noted", text: "MARKER", isPublic: true }]),
  host: (at) => at.append(takeHosting(at.war(), at.name)),
  undo: (at, n) => at.undo(at.entries[Math.max(0, at.entries.length - 1 - (n % 3))]),
  read: (at, n, tables) => at.read(tables[n % tables.length].dispatch()),
};

const steps = fc.array(fc.tuple(fc.nat(2), fc.constantFrom(...Object.keys(ACTS)), fc.nat(9)), {
  minLength: 5,
  maxLength: 30,
  size: "max",
});

function played(history, count = 3) {
  const founder = table("Monday");
  const tables = [founder, table("Friday", founder), table("Sunday", founder)].slice(0, count);
  for (const [who, act, n] of history)
    try {
      ACTS[act](tables[who % count], n, tables);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  return tables;
}

test("random histories, merged in random orders and any number of times, give every table the same war", async () => {
  const orders = fc.array(fc.tuple(fc.nat(2), fc.nat(2)), { maxLength: 6 });
  const kinds = new Set();
  await fc.assert(
    fc.property(steps, orders, fc.shuffledSubarray([0, 1, 2], { minLength: 3 }), (history, detours, order) => {
      const tables = played(history);
      const logs = tables.map(({ entries }) => [...entries]);
      const dates = tables.map((each) => each.war().hour);
      const merged = (indices) => indices.reduce((merger, index) => merger.add(logs[index]), new Merger()).entries();
      expect(merged([...detours.flat(), ...order])).toEqual(merged([0, 1, 2]));
      expect(JSON.stringify(merged(order))).not.toMatch(/MARKER|Actor\./);

      for (const [reader, sender] of detours) tables[reader].read(tables[sender].dispatch());
      for (const reader of order) for (const sender of order) tables[reader].read(tables[sender].dispatch());
      const expected = commonPart(settle(SECTOR, merged(order)));
      for (const [index, each] of tables.entries()) {
        expect(commonPart(each.war())).toEqual(expected);
        expect(each.entries.slice(0, logs[index].length)).toEqual(logs[index]);
        expect(each.war().hour).toBe(dates[index]);
      }
      for (const { kind } of expected.sharing.collisions) kinds.add(kind);
    }),
    { numRuns: 120, seed: 6 },
  );
  expect([...kinds]).toEqual(expect.arrayContaining(["takenTwice", "spentTwice", "overtaken", "enemyTwice"]));
});

test("a table that plays alone has the war that it would have had unshared, with no collision", async () => {
  await fc.assert(
    fc.property(steps, (history) => {
      const [alone] = played(
        history.filter(([, act]) => act !== "undo"),
        1,
      );
      const { sharing, ...war } = alone.war();
      expect(war).toEqual(replay(SECTOR, alone.entries.slice(1)));
      expect(sharing.collisions).toEqual([]);
    }),
    { numRuns: 40, seed: 6 },
  );
});
