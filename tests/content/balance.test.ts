import { expect, test } from "vitest";
import { startingSquads } from "../../scripts/balance/classes.ts";
import { mirrorMatches } from "../../scripts/balance/factions.ts";
import { Trials } from "../../scripts/balance/trials.ts";
import { weaponsAtWork } from "../../scripts/balance/weapons.ts";
import { loadStock } from "../../scripts/stock.ts";

// Only the aims that a small sample can settle. `npm run balance` checks them all.
const trials = new Trials(loadStock(), 15);

test.for([
  ["a new leader's odds", startingSquads],
  ["the length of a fight", mirrorMatches],
  ["the weapons", weaponsAtWork],
] as const)("the stock meets its aims for %s", ([, makeReport]) => {
  const { aims, rows } = makeReport(trials);
  expect(
    aims.filter(({ isMet }) => !isMet),
    rows.join("\n"),
  ).toEqual([]);
});
