import { expect, test } from "vitest";
import { DEFAULT_RULES as RULES } from "../../../src/engine/rules/rules.ts";
import { firstTarget } from "../../../src/engine/sector/first-target.ts";
import { generateSector } from "../../../src/engine/sector/generate-sector.ts";
import { assumedLocation, findKnown, knownSecLevelAt, playerView } from "../../../src/engine/war/discovery.ts";
import { forceFact, locationFact } from "../../../src/engine/war/facts.ts";
import { factsToPlace, openingFacts } from "../../../src/engine/war/learning.ts";
import { knownTarget } from "../../../src/engine/war/staging.ts";
import { startWar } from "../../../src/engine/war/war.ts";
import { campaign, marchOn, onSterrata } from "./campaign.ts";

const viewOf = (game) => playerView(game.war(), RULES);
const known = (game, id) => findKnown(viewOf(game).sector, id)?.location;
const reveal = (game, ...facts) => game.append([{ type: "revealed", facts }]);

test("with nothing learned, players see only that there is a star in a charted hex", () => {
  expect(viewOf(campaign()).sector.systems).toEqual([{ id: "near", hex: [1, 1], locations: [] }]);
});

test("the referee can reveal a Location's Influence but not its SecLevel, and take it back", () => {
  const game = campaign();
  reveal(game, ...factsToPlace(game.war(), "redwood"), locationFact("redwood", "influence"));
  expect(known(game, "redwood")).toEqual({
    id: "redwood",
    class: "Planet",
    size: 6,
    influence: "Dhross",
    influenceCenters: [],
  });
  game.append([{ type: "concealed", facts: [locationFact("redwood", "influence")] }]);
  expect(known(game, "redwood").influence).toBeUndefined();
});

test("what a plan assumes does not depend on what is hidden", () => {
  const game = campaign();
  reveal(game, locationFact("sterrata", "exists"));
  const before = assumedLocation(known(game, "sterrata"));
  game.append([
    { type: "locationEdited", location: "sterrata", changes: { secLevel: 9, gravity: "High", terrain: ["Ice"] } },
  ]);
  expect(assumedLocation(known(game, "sterrata"))).toEqual(before);
});

test("a Force learns from orbit, then on the ground, then near an Influence Center", () => {
  const game = campaign();
  game.place("Gunnar", { hex: [1, 1] });
  game.order("Gunnar", { kind: "fly", hex: [1, 4] });
  expect(viewOf(game).sector.uncharted).toEqual([]);
  expect(known(game, "redwood")).toMatchObject({ name: "Redwood", atmosphere: "Breathable" });
  expect(known(game, "redwood").influence).toBeUndefined();

  game.order("Gunnar", marchOn("redwood", [[1, 5]]));
  expect(known(game, "redwood")).toMatchObject({ influence: "Dhross", influenceCenters: [] });
  expect(knownSecLevelAt(known(game, "redwood"), [1, 5])).toBeUndefined();

  game.order("Gunnar", marchOn("redwood", [[2, 5]]));
  expect(known(game, "redwood")).toMatchObject({ secLevel: 4, influenceCenters: [{ kind: "Population hub" }] });
  expect(knownSecLevelAt(known(game, "redwood"), [4, 1])).toBe(0);
});

test("an enemy Force is seen only nearby, is named only once tracked, and never shows its orders", () => {
  const game = campaign();
  game.place("Gunnar", onSterrata([1, 6]));
  game.place("Brood", onSterrata([1, 4]), "Yazimfa");
  expect(viewOf(game).forces.map(({ name }) => name)).toEqual(["Gunnar"]);
  game.place("Brood", onSterrata([1, 5]), "Yazimfa");
  game.order("Brood", marchOn("sterrata", [[1, 4]]));
  expect(viewOf(game).forces[1]).toMatchObject({ name: "", steps: [], status: "holding" });
  reveal(game, forceFact("Brood"));
  expect(viewOf(game).forces[1]).toMatchObject({ name: "Brood", steps: [] });
});

test.each(["terra", "luna", "mars"])(
  "the war of seed %s opens with a briefing on the first target, and no other name from afar",
  (seed) => {
    const sector = generateSector(seed, RULES);
    const { system, location } = firstTarget(sector, RULES);
    const view = playerView({ ...startWar(sector), known: new Set(openingFacts(sector, RULES)) }, RULES);
    expect(findKnown(view.sector, location.id).location).toEqual(location);
    expect(knownTarget(view.sector, RULES)).toBe(location.id);
    const afar = sector.systems.filter((other) => other !== system).flatMap(({ locations }) => locations);
    expect(afar.filter(({ name }) => JSON.stringify(view).includes(`"${name}"`))).toEqual([]);
  },
);
