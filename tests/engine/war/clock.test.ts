import { describe, expect, test } from "vitest";
import { resumption } from "../../../src/engine/travel/orders.ts";
import { assaultEvent } from "../../../src/engine/travel/take-step.ts";
import { campaign, interruptionIn, marchOn, onSterrata } from "./campaign.ts";

const NORTH = [
  [1, 5],
  [1, 4],
  [1, 3],
];

function gunnarAt(place) {
  const game = campaign();
  game.place("Gunnar", place);
  return game;
}

describe("a move", () => {
  test("a 3 fails to evade at 5+: the Force enters the Zone, stops there, and can go on", () => {
    const game = gunnarAt(onSterrata([1, 6]));
    game.faces.push(5, 3);
    const entry = game.order("Gunnar", marchOn("sterrata", NORTH));
    expect(interruptionIn(entry)).toMatchObject({
      cause: "evasion",
      zone: [1, 4],
      hour: 8,
      roll: { face: 3, need: 5 },
    });
    expect([game.war().hour, game.force("Gunnar").place, game.force("Gunnar").status]).toEqual([
      8,
      onSterrata([1, 4]),
      "waiting",
    ]);

    game.order("Gunnar", resumption(game.force("Gunnar")));
    expect([game.war().hour, game.force("Gunnar").place, resumption(game.force("Gunnar"))]).toEqual([
      12,
      onSterrata([1, 3]),
      undefined,
    ]);
  });

  test("Hunting rolls no evasion, and carries its quarry to the Encounter", () => {
    const entry = gunnarAt(onSterrata([1, 6])).order("Gunnar", {
      ...marchOn("sterrata", NORTH, "hunting"),
      quarry: "Wild",
    });
    expect(interruptionIn(entry)).toMatchObject({ cause: "hunting", quarry: "Wild", zone: [1, 5], hour: 6 });
    expect(interruptionIn(entry).roll).toBeUndefined();
  });

  test("opposed Forces meet whatever their postures, and friends do not", () => {
    const game = gunnarAt(onSterrata([1, 6]));
    game.place("Militia", onSterrata([1, 5]), "Independents");
    game.order("Militia", { kind: "hold" });
    game.place("Brood", onSterrata([1, 4]), "Yazimfa");
    expect(interruptionIn(game.order("Gunnar", marchOn("sterrata", NORTH, "evasive")))).toMatchObject({
      cause: "meeting",
      other: "Brood",
      zone: [1, 4],
    });
  });

  test("only a Force at an enemy Influence Center can assault it", () => {
    const assault = (game) => assaultEvent(game.war(), game.force("Gunnar"), game.journey());
    expect(assault(gunnarAt(onSterrata([1, 1]))).interruption.cause).toBe("assault");
    expect(() => assault(gunnarAt(onSterrata([1, 2])))).toThrow("NoCenterHere");
  });

  test.each([
    ["NotAdjacent", onSterrata([1, 6]), marchOn("sterrata", [[1, 4]])],
    ["OffMap", onSterrata([1, 6]), marchOn("sterrata", [[1, 7]])],
    ["NotInSystem", { hex: [1, 1] }, marchOn("redwood", [[1, 1]])],
    ["AlreadyThere", { hex: [1, 1] }, { kind: "fly", hex: [1, 1] }],
  ])("%s is refused", (code, place, order) => {
    expect(() => gunnarAt(place).order("Gunnar", order)).toThrow(code);
  });
});

describe("a landing", () => {
  function land(zone, ...faces) {
    const game = gunnarAt({ hex: [1, 1] });
    game.faces.push(...faces);
    return { game, stop: interruptionIn(game.order("Gunnar", marchOn("sterrata", [zone]))) };
  }

  test("at SecLevel 0 rolls nothing", () => {
    const { game, stop } = land([1, 6], 1);
    expect([stop, game.faces, game.war().hour]).toEqual([undefined, [1], 2]);
  });

  test("at SecLevel 2 needs 7+, and after a failure a 2 brings the craft down where a 3 does not", () => {
    expect(land([3, 1], 7).stop).toBeUndefined();
    expect(land([3, 1], 6, 3).stop).toMatchObject({ cause: "landing", shotDown: false });
    const { game, stop } = land([3, 1], 6, 2);
    expect(stop.shotDown).toBe(true);
    expect(() => game.order("Gunnar", { kind: "fly", hex: [1, 2] })).toThrow("Stranded");
  });

  test("in lethal air needs breathers", () => {
    const game = gunnarAt({ hex: [1, 1] });
    game.append([{ type: "locationEdited", location: "sterrata", changes: { atmosphere: "Null" } }]);
    expect(() => game.order("Gunnar", marchOn("sterrata", [[1, 6]]))).toThrow("NoBreathers");
  });
});

describe("the clock", () => {
  test("a warp takes 36 hours, after 2 to lift off, and Vessamar drives make two warps in 48", () => {
    const game = gunnarAt(onSterrata([1, 6]));
    game.order("Gunnar", { kind: "fly", hex: [1, 4] });
    expect([game.war().hour, game.force("Gunnar").place]).toEqual([110, { hex: [1, 4] }]);
    game.place("Fleet", { hex: [5, 5] }, "Vessamar");
    const [{ steps }] = game.order("Fleet", { kind: "fly", hex: [5, 7] }).events;
    expect(steps.map(({ hours }) => hours)).toEqual([24, 24]);
  });

  test("it waits while a Force awaits orders, then moves all together, and stops at the first arrival", () => {
    const game = gunnarAt(onSterrata([1, 6]));
    game.place("Astrid", onSterrata([6, 6]));
    game.order("Gunnar", marchOn("sterrata", NORTH));
    expect(game.war().hour).toBe(0);
    game.order("Astrid", marchOn("sterrata", [[6, 5]], "evasive"));
    expect([game.war().hour, game.force("Gunnar").place, game.force("Gunnar").status]).toEqual([
      8,
      onSterrata([1, 4]),
      "moving",
    ]);
    game.order("Astrid", { kind: "hold" });
    expect([game.war().hour, game.force("Gunnar").place]).toEqual([12, onSterrata([1, 3])]);
  });

  test("an enemy Force moves only as time passes, and rolls nothing at home", () => {
    const game = campaign();
    game.place("Brood", onSterrata([1, 6]), "Yazimfa");
    game.faces.push(1);
    game.order("Brood", marchOn("sterrata", NORTH));
    game.advance(7);
    expect([game.war().hour, game.force("Brood").place, game.faces]).toEqual([7, onSterrata([1, 5]), [1]]);
  });

  test("an edit that takes the ground away lifts the Force into space", () => {
    const game = gunnarAt(onSterrata([6, 6]));
    game.append([{ type: "locationEdited", location: "sterrata", changes: { size: 3 } }]);
    expect(game.force("Gunnar").place).toEqual({ hex: [1, 1] });
  });
});
