import * as fc from "fast-check";
import { expect, test } from "vitest";
import { seededDice } from "../../../src/engine/dice/dice.ts";
import { Refusal } from "../../../src/engine/refusal.ts";
import { DEFAULT_RULES } from "../../../src/engine/rules/rules.ts";
import { editLocation, removeSystem, rerollSystem } from "../../../src/engine/sector/edit-sector.ts";
import { shortestRoute } from "../../../src/engine/travel/route.ts";
import { replay, snapshotOf, snapshotSchema } from "../../../src/engine/war/log.ts";
import { sectorEdits } from "../../../src/engine/war/sector-edits.ts";
import { sectorOf } from "../../../src/engine/war/war.ts";
import { campaign, marchOn, onSterrata, SECTOR } from "./campaign.ts";

const edit = (changes) => sectorEdits(SECTOR, editLocation(SECTOR, "sterrata", changes));

test("undoing a move appends an entry, and gives back the time, the place and the discoveries", () => {
  const game = campaign();
  game.place("Gunnar", { hex: [1, 1] });
  const before = game.war();
  const move = game.order(
    "Gunnar",
    marchOn("sterrata", [
      [1, 3],
      [1, 2],
    ]),
  );
  expect(game.war().known.size).toBeGreaterThan(before.known.size);
  game.undo(move);
  expect(game.war()).toEqual(before);
  expect(game.entries).toHaveLength(3);
  expect(() => game.undo(move)).toThrow("WarUndo.already");
  expect(() => game.undo(game.entries[2])).toThrow("WarUndo.isUndo");
});

test("a move that a later one rests on is undone only after it, while a later edit survives", () => {
  const game = campaign();
  game.place("Gunnar", onSterrata([1, 6]));
  const [first, second] = [
    [1, 5],
    [1, 4],
  ].map((zone) => game.order("Gunnar", marchOn("sterrata", [zone])));
  game.append(edit({ secLevel: 7 }));
  expect(() => game.undo(first)).toThrow("WarUndo.restedOn");
  game.undo(second);
  game.undo(first);
  expect([game.war().hour, game.war().locations.get("sterrata").secLevel]).toEqual([0, 7]);
});

test("an edit names only what it changed", () => {
  const game = campaign();
  const first = game.append(edit({ secLevel: 7 }));
  game.append(edit({ influence: "Dhross" }));
  game.undo(first);
  expect(game.war().locations.get("sterrata")).toMatchObject({ secLevel: 4, influence: "Dhross" });
});

test("the events of any edit replay to the edited sector", () => {
  const after = { ...removeSystem(rerollSystem(SECTOR, "near", DEFAULT_RULES, seededDice("x")), "far"), name: "Reach" };
  const game = campaign();
  game.append(sectorEdits(SECTOR, after));
  expect(sectorOf(game.war())).toEqual(after);
});

test("any history replays alike from the start, from any snapshot, and with every entry twice", async () => {
  const zone = fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 }));
  const command = fc.record({
    kind: fc.nat(4),
    force: fc.constantFrom("Gunnar", "Astrid", "Brood"),
    zone,
    number: fc.nat(30),
  });
  const holds = (commands, cut) => {
    const game = campaign(seededDice("history"));
    for (const name of ["Gunnar", "Astrid"]) game.place(name, onSterrata([1, 6]));
    game.place("Brood", onSterrata([3, 3]), "Yazimfa");
    for (const { kind, force, zone: goal, number } of commands) {
      const march = () => {
        const { place, faction } = game.force(force) ?? { place: {}, faction: "" };
        const trip = {
          ...game.journey(),
          location: game.war().locations.get("sterrata"),
          from: place.ground?.zone ?? null,
          hour: 0,
        };
        const legs = shortestRoute({ ...trip, traveller: trip.travellerOf({ faction }) }, goal, "basic");
        game.order(force, { ...marchOn("sterrata", []), legs });
      };
      const acts = [
        march,
        () => game.order(force, { kind: "hold" }),
        () => game.advance(game.war().hour + number + 1),
        () => game.undo(game.entries.at(-1 - (number % 3))),
        () => game.append(edit({ secLevel: number % 11 })),
      ];
      try {
        acts[kind]();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
    const { entries } = game;
    const count = cut % (entries.length + 1);
    const snapshot = snapshotSchema.parse(
      JSON.parse(JSON.stringify(snapshotOf(replay(SECTOR, entries.slice(0, count)), count))),
    );
    expect(replay(SECTOR, entries, snapshot)).toEqual(game.war());
    expect(replay(SECTOR, [...entries, ...entries])).toEqual(game.war());
    for (const { status, since, steps } of game.war().forces.values())
      expect(status !== "moving" || (since <= game.war().hour && since + steps[0].hours >= game.war().hour)).toBe(true);
  };
  await fc.assert(fc.property(fc.array(command, { minLength: 8, maxLength: 25 }), fc.nat(), holds), {
    seed: 1,
    numRuns: 120,
  });
});
