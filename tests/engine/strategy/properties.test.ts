import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../../src/engine/refusal.ts";
import { DEFAULT_RULES } from "../../../src/engine/rules/rules.ts";
import { generateSector } from "../../../src/engine/sector/generate-sector.ts";
import { balanceOfPower } from "../../../src/engine/strategy/control.ts";
import { acceptProposals } from "../../../src/engine/strategy/enemy/council.ts";
import { beginWork } from "../../../src/engine/strategy/holdings.ts";
import { absorbArmy, makeMove } from "../../../src/engine/strategy/moves.ts";
import { makeRuling } from "../../../src/engine/strategy/rulings.ts";
import { PURPOSES, WORKS } from "../../../src/engine/strategy/state.ts";
import { replay, snapshotOf, snapshotSchema, undoneIn } from "../../../src/engine/war/log.ts";
import { readWarFile, warFileOf, writeWarFile } from "../../../src/engine/war/war-file.ts";
import { forkWar } from "../../../src/engine/war/war.ts";
import { theatre } from "./theatre.ts";

const KINDS = ["lower", "raise", "alert", "kill", "center", "location", "army", "army"];
function nth(things, index) {
  const list = [...things];
  return list[index % list.length];
}

const STEPS = {
  advance: (play, a) => play.advance(1 + (a % 400)),
  leave: (play, a) => play.leave(1 + (a % 60)),
  accept: (play) => play.act((draft) => acceptProposals(draft, () => true)),
  undo: (play, a) => play.undo(play.entries.at(-1 - (a % 3))?.id ?? ""),
  absorb: (play, a) => play.act((draft) => absorbArmy(draft, nth(play.war.armies.keys(), a) ?? "")),
  build: (play, a, b) =>
    play.act((draft, id) => beginWork(draft, nth(play.war.locations.keys(), a), nth(WORKS, b), id)),
  rule(play, a, b, c) {
    const ruling = { kind: nth(KINDS, b), location: nth(play.war.locations.keys(), a), subject: "c1", force: "" };
    play.act((draft, id) => makeRuling(draft, { ...ruling, faction: nth(["Crusaders", "Garm", "Dhross"], c) }, id));
  },
  send(play, a, b, c) {
    const { id: origin, influence: faction } = nth(play.war.locations.values(), a);
    const move = { faction, origin, strength: 1 + (c % 4), destination: nth(play.war.locations.keys(), b) };
    play.act((draft, id) => makeMove(draft, { ...move, purpose: nth(PURPOSES, c >> 2) }, id));
  },
};

const histories = fc.tuple(
  fc.string(),
  fc.array(fc.tuple(fc.constantFrom(...Object.keys(STEPS), "rule", "send"), fc.nat(), fc.nat(), fc.nat()), {
    minLength: 10,
    maxLength: 40,
  }),
);

function playOut([seed, steps]) {
  const sector = generateSector(seed, DEFAULT_RULES, 5);
  const play = theatre({ "dhrossTemper.quarrel": 40, "councilTemper.quarrel": 40 }, sector, seed);
  play.append([]);
  for (const [step, ...numbers] of steps)
    try {
      STEPS[step](play, ...numbers);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  return { sector, play };
}

const troopsIn = (war) => balanceOfPower(war).reduce((total, { secLevels, armies }) => total + secLevels + armies, 0);
const stated = (event) =>
  ({ secLevelChanged: event.by, armyChanged: event.by, armyRaised: event.strength })[event.type] ?? 0;

test("armies and SecLevels are conserved, apart from stated gains and losses", async () => {
  await fc.assert(
    fc.property(histories, ([seed, steps]) => {
      // Undoing an old loss can leave a later gain with no room, which is a change that no event states.
      const { sector, play } = playOut([
        seed,
        steps.map(([step, a, ...rest]) => [step, step === "undo" ? 0 : a, ...rest]),
      ]);
      const undone = undoneIn(play.entries);
      const events = play.entries.flatMap((entry) => (undone.has(entry.id) ? [] : entry.events));
      expect(troopsIn(play.war)).toBe(
        events.reduce((total, event) => total + stated(event), troopsIn(replay(sector, []))),
      );
    }),
    { numRuns: 80, seed: 5 },
  );
});

test("replaying the log gives the same war: whole, from any snapshot, and from its file", async () => {
  await fc.assert(
    fc.property(histories, fc.nat(), (history, cut) => {
      const { sector, play } = playOut(history);
      const count = cut % play.entries.length;
      const snapshot = JSON.stringify(snapshotOf(replay(sector, play.entries.slice(0, count)), count));
      const file = readWarFile(writeWarFile(warFileOf(sector, play.entries)));
      expect(replay(sector, play.entries, snapshotSchema.parse(JSON.parse(snapshot)))).toEqual(play.war);
      expect(replay(file.sector, file.entries)).toEqual(play.war);
    }),
    { numRuns: 50, seed: 5 },
  );
});

test("undoing the last stretch of time restores the war exactly", async () => {
  await fc.assert(
    fc.property(histories, (history) => {
      const { play } = playOut(history);
      const before = forkWar(play.war);
      play.leave(30);
      play.undo(play.entries.at(-1).id);
      expect(play.war).toEqual(before);
    }),
    { numRuns: 25, seed: 5 },
  );
});
