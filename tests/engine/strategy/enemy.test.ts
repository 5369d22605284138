import { expect, test } from "vitest";
import { raiseAlert, takeLocation, wearDown } from "../../../src/engine/strategy/conquest.ts";
import { settleProposal } from "../../../src/engine/strategy/enemy/council.ts";
import { Knowledge } from "../../../src/engine/strategy/enemy/knowledge.ts";
import { DAY, ofType, theatre } from "./theatre.ts";

test("a day after a blow the clock stops, with a proposal to reinforce from next door", () => {
  const play = theatre();
  play.act((draft) => wearDown(draft, "mine", 1, "raid"));
  play.advance(30 * DAY);
  expect(play.war.hour).toBe(DAY);
  const [{ id, move, reason }] = play.proposals();
  expect(move).toEqual({ faction: "Dhross", origin: "camp", strength: 1, destination: "mine", purpose: "reinforce" });
  expect([reason.key, play.at("camp").secLevel]).toEqual(["War.reason.reinforce", 3]);
  play.act((draft) => settleProposal(draft, id, { ...move, origin: "keep" }));
  play.advance(5 * DAY);
  expect(["mine", "camp", "keep"].map((place) => play.at(place).secLevel)).toEqual([4, 3, 8]);
  expect(() => play.act((draft) => settleProposal(draft, id, move))).toThrow("Army.proposalGone");
});

test.each([
  ["automatic", 4, 0],
  ["manual", 3, 1],
])("a faction on %s does not stop the clock", (mode, secLevel, open) => {
  const play = theatre();
  play.append([{ type: "commandSet", faction: "Dhross", mode }]);
  play.act((draft) => wearDown(draft, "mine", 1, "raid"));
  play.advance(6 * DAY);
  expect([play.war.hour, play.at("mine").secLevel, play.proposals().length]).toEqual([6 * DAY, secLevel, open]);
});

test.each([
  [1, 2],
  [95, 3],
])("it retakes a loss with the least army that gives it odds of %i%%", (odds, strength) => {
  const play = theatre({ "dhrossTemper.odds": odds, "conquest.secLevelKept": odds === 1 ? 0 : 1 });
  play.act((draft) => takeLocation(draft, "mine", "Crusaders"));
  play.advance(7 * DAY);
  const expected = odds === 1 ? { origin: "camp", strength: strength - 1 } : { origin: "keep", strength };
  expect(play.proposals()).toMatchObject([{ move: { purpose: "attack", destination: "mine", ...expected } }]);
});

test("it hunts only a leader whom it has seen and fears, and finds him if he stays", () => {
  const play = theatre();
  play.land("gunnar", "mine", [2, 2]);
  play.append([{ type: "commandSet", faction: "Dhross", mode: "automatic" }]);
  play.act((draft) => raiseAlert(draft, "mine", "gunnar"));
  expect(ofType(play.advance(6 * DAY), "armyOrdered")).toEqual([]);
  play.infamyLevel = 3;
  const events = play.advance(10 * DAY);
  expect(ofType(events, "armyOrdered")).toMatchObject([{ purpose: "hunt", force: "gunnar", heard: false }]);
  expect(ofType(events, "interrupted")).toMatchObject([{ interruption: { force: "gunnar", hour: 9 * DAY } }]);
});

test("it guesses at what it cannot see, and covets a rival's weakest world that it can", () => {
  const far = theatre({ "dhrossTemper.quarrel": 100 });
  expect(new Knowledge(far.war, "Dhross", far.rules).defenceOf(far.at("vault")).defence).toBe(4);
  expect(ofType(far.leave(14), "armyOrdered")).toEqual([]);
  const near = theatre({ "dhrossTemper.quarrel": 100, "enemy.sight": 9 });
  near.advance(7 * DAY);
  expect(near.proposals()).toMatchObject([{ move: { destination: "vault" }, reason: { data: { defence: 1 } } }]);
});

test("the Garm land, take a Location, consume it, and launch at the next", () => {
  const play = theatre({ "enemy.reach": 0, "army.attack": 10, "army.defence": -10, "garm.swarm": 10 });
  const events = play.leave(70);
  const [{ location: first }] = ofType(events, "locationConsumed");
  expect(play.at(first)).toMatchObject({ influence: "Garm", popSize: "None", biosphere: "Barren", secLevel: 0 });
  expect(ofType(events, "armyOrdered")).toMatchObject([{ destination: first, due: 28 * DAY }, { origin: first }]);
});

test("players hear only of what happens near them", () => {
  const play = theatre();
  play.land("gunnar", "mine", [2, 2]);
  const heard = (location) => play.act((draft) => wearDown(draft, location, 1, "raid"))[0].heard === true;
  expect(["mine", "camp", "keep"].map(heard)).toEqual([true, false, false]);
  play.act((draft) => takeLocation(draft, "mine", "Crusaders"));
  expect(["camp", "keep"].map(heard)).toEqual([true, false]);
});
