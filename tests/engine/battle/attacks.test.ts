import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { aimAt } from "../../../src/engine/battle/aim.ts";
import { settleVolley, shareKills, spendAttack } from "../../../src/engine/battle/attack.ts";
import { engagementOf } from "../../../src/engine/battle/engagement.ts";
import { enemiesOf, rangeBetween } from "../../../src/engine/battle/field.ts";
import { Ground } from "../../../src/engine/battle/ground.ts";
import { settleLoss } from "../../../src/engine/battle/losses.ts";
import { move } from "../../../src/engine/battle/movement.ts";
import { endTurn } from "../../../src/engine/battle/rounds.ts";
import { figuresLeft, strengthOf } from "../../../src/engine/units/unit.ts";
import { fell, gear, RIFLE, skirmish, squad, unitOf } from "./skirmish.ts";

const wall = (x, sight = "clear", half = 5) => ({
  a: { x, y: -half },
  b: { x, y: half },
  sight,
  stopsMoves: sight !== "limited",
});
const shooterAt = ({ field, troops }, from, to, mode = "standard") =>
  aimAt(field, troops[from], troops[to], mode)?.shooters[0];
const armed = (keywords) => squad({ weapons: [{ ...RIFLE, keywords }] });

describe("range and cover", () => {
  test("a weapon reaches exactly its range", () => {
    expect(shooterAt(skirmish([squad()], [squad()], { distance: 12 }), 0, 1)).toBeDefined();
    expect(shooterAt(skirmish([squad()], [squad()], { distance: 12.01 }), 0, 1)).toBeUndefined();
  });

  test("tokens that touch, even at a corner, are in Assault range", () => {
    const { troops } = skirmish(
      [[squad(), 0]],
      [
        [squad(), 2, 2],
        [squad(), 3, 4],
      ],
    );
    for (const { fighter } of troops) fighter.radius = 1;
    expect([rangeBetween(troops[0], troops[1]), rangeBetween(troops[0], troops[2])]).toEqual([0, 5]);
  });

  test.each([
    ["a low wall", [wall(8)], { cover: "light", blind: false }],
    ["two low walls", [wall(8), wall(8.3)], { cover: "heavy", blind: false }],
    [
      "the joint of two low walls",
      [
        { ...wall(8), b: { x: 8, y: 0 } },
        { ...wall(8), a: { x: 8, y: 0 } },
      ],
      { cover: "light" },
    ],
    ["the shooter's own parapet", [wall(1)], { cover: "none" }],
    ["a wall behind the target", [wall(11, "blocked")], { cover: "none", blind: false }],
    ["a full wall", [wall(5, "blocked")], { blind: true }],
    ["a hedge", [wall(5, "limited")], { cover: "light", blind: false }],
    ["two hedges", [wall(5, "limited"), wall(6, "limited")], { blind: true }],
  ])("%s", (_name, barriers, expected) => {
    const { field, troops } = skirmish([squad()], [squad()], { barriers });
    expect(engagementOf(field, troops[0], troops[1], "standard")).toMatchObject(expected);
  });

  test("taking cover adds a step, which is no help in an Assault", () => {
    const { field, troops, act } = skirmish([squad()], [squad()], { barriers: [wall(8)] });
    act(troops[1], "takeCover");
    const covers = ["standard", "assault"].map((mode) => engagementOf(field, troops[0], troops[1], mode).cover);
    expect(covers).toEqual(["heavy", "none"]);
  });

  test("a route never crosses a wall", async () => {
    const point = fc
      .record({ x: fc.integer({ min: 0, max: 300 }), y: fc.integer({ min: 0, max: 300 }) })
      .map(({ x, y }) => ({ x: x / 10, y: y / 10 }));
    const barrier = fc.record({ a: point, b: point, sight: fc.constant("blocked"), stopsMoves: fc.constant(true) });
    const isSound = (barriers, from, to) => {
      const ground = new Ground(barriers);
      const route = ground.route(from, to);
      return route.every((next, index) => ground.isOpen(route[index - 1] ?? from, next)) && (route.at(-1) ?? to) === to;
    };
    await fc.assert(fc.property(fc.array(barrier, { maxLength: 8 }), point, point, isSound), { seed: 1 });
  });

  test("a route goes round the nearer end of a wall, and there is none out of a closed room", () => {
    const route = new Ground([{ ...wall(5), a: { x: 5, y: -2 } }]).route({ x: 0, y: 0 }, { x: 10, y: 0 });
    expect(route.slice(0, -1).map(({ y }) => y)).toContain(-2.5);
    const corners = [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, 1],
    ].map(([x, y]) => ({ x, y }));
    const room = corners.map((a, index) => ({ ...wall(0), a, b: corners.at(index - 1) }));
    expect(new Ground(room).route({ x: 0, y: 0 }, { x: 10, y: 0 })).toEqual([]);
  });
});

describe("edges", () => {
  test("frontal shields face the last unit attacked, and not a flanker or a flyer", () => {
    const attackers = [
      [squad(), 8, 0],
      [squad(), 0, 9],
      [squad({ traits: ["flying"] }), 9, 0],
    ];
    const fight = skirmish(attackers, [[squad(gear("shield")), 0]]);
    const flanks = () => [0, 1, 2].map((from) => shooterAt(fight, from, 3).flanking);
    expect(flanks()).toEqual([false, true, true]);
    spendAttack(fight.troops[3], fight.troops[1], []);
    expect(flanks()).toEqual([true, false, true]);
  });

  test("a charge is deadlier than an Assault from a standstill", () => {
    const fight = skirmish([squad({ traits: ["charge"] })], [squad()], { distance: 2 });
    expect(shooterAt(fight, 0, 1, "assault").lethalityBonus).toBe(0);
    move(fight.field, fight.troops[0], { x: 1, y: 0 }, 1);
    expect(shooterAt(fight, 0, 1, "assault").lethalityBonus).toBe(1);
  });

  test("smoke spends a charge, and lasts until the unit's next turn", () => {
    const fight = skirmish([squad(gear("smoke", 1, 2))], [squad()]);
    fight.act(fight.troops[0], "smoke");
    endTurn(fight.field);
    expect(shooterAt(fight, 1, 0).accuracyBonus).toBe(-2);
    fight.roll(10, 1);
    endTurn(fight.field);
    expect(shooterAt(fight, 1, 0).accuracyBonus).toBe(0);
    expect(fight.troops[0].unit.groups[0].gear[0].spent).toBe(1);
  });

  test("stealth helps until the unit attacks, and shortens a scanner's reach", () => {
    const cloaked = () => squad(gear("stealth", 2));
    const fight = skirmish(
      [[squad(gear("scanner", 3)), 0]],
      [
        [cloaked(), 6],
        [cloaked(), 7],
        [squad(), 18],
        [squad(), 19],
      ],
    );
    fight.act(fight.troops[0], "scan");
    expect(fight.troops.slice(1).map(({ unit }) => unit.scouted)).toEqual([true, false, true, false]);
    expect([1, 2].map((to) => shooterAt(fight, 0, to).accuracyBonus)).toEqual([0, -2]);
    spendAttack(fight.troops[2], fight.troops[0], []);
    expect(shooterAt(fight, 0, 2).accuracyBonus).toBe(0);
  });

  test("bad air spoils the aim of a figure with no breather", () => {
    const fight = skirmish([squad(), squad(gear("breather"))], [squad()], { atmosphere: "Dense" });
    expect([0, 1].map((from) => shooterAt(fight, from, 2).accuracyBonus)).toEqual([-1, 0]);
  });

  test("artillery fires over a wall, and better at an enemy that has been revealed", () => {
    const fight = skirmish([armed({ artillery: true }), squad(gear("scanner", 3))], [squad()], {
      barriers: [wall(5, "blocked")],
    });
    expect(shooterAt(fight, 1, 2)).toBeUndefined();
    expect(shooterAt(fight, 0, 2).accuracyBonus).toBe(-2);
    fight.act(fight.troops[1], "scan");
    expect(shooterAt(fight, 0, 2).accuracyBonus).toBe(0);
  });

  test("troops reach for incendiaries against shields, and save them otherwise", () => {
    const cindi = { ...RIFLE, name: "Cindi", charges: 2, keywords: { incendiary: true } };
    const fight = skirmish([squad({ weapons: [RIFLE, cindi] })], [squad(gear("shield")), squad()]);
    expect([1, 2].map((to) => shooterAt(fight, 0, to).weapon.name)).toEqual(["Cindi", "Rifle"]);
  });
});

describe("losses", () => {
  const NO_LOSS = { hp: 0, figures: 0 };

  test("fire drives a unit from cover, and burns at the end of each turn until an Agility test puts it out", () => {
    const { field, troops, roll, act } = skirmish([squad()], [squad()]);
    act(troops[0], "takeCover");
    settleVolley(field, troops[1], troops[0], { incendiary: true, artillery: false }, NO_LOSS);
    expect(troops[0].fighter.tookCover).toBe(false);
    roll(3, 1, 10);
    endTurn(field);
    expect([figuresLeft(troops[0].unit), troops[1].fighter.kills]).toEqual([9, 1]);
    roll(10, 1, 1, 4);
    endTurn(field);
    endTurn(field);
    expect([figuresLeft(troops[0].unit), troops[0].fighter.burnedBy]).toEqual([9, -1]);
  });

  test("units that fire together share the kills, and none is lost", () => {
    const { field, troops } = skirmish([squad(), squad()], [squad()]);
    settleLoss(field, troops[2], { hp: 5, figures: 3 }, troops[0]);
    shareKills(troops.slice(0, 2), { hp: 5, figures: 3 });
    expect(troops.slice(0, 2).map(({ fighter }) => [fighter.kills, fighter.figuresKilled])).toEqual([
      [3, 2],
      [2, 1],
    ]);
  });

  test("a medic returns only those lost in this battle, three times", () => {
    const unit = fell(unitOf([[9], [1, gear("medic", 5)]]), 1);
    const {
      troops: [troop],
      roll,
      act,
      bar,
    } = skirmish([unit], [squad()]);
    expect(bar(troop, "heal")).toBe("noneHurt");
    fell(unit, 4);
    roll(5, 4, 5);
    for (let use = 0; use < 3; use++) act(troop, "heal");
    troop.fighter.actions = 1;
    expect([figuresLeft(unit), unit.groups[0].members[0].out, bar(troop, "heal")]).toEqual([8, true, "usedUp"]);
  });

  test("withdrawing draws a parting volley, unless the unit skirmishes", () => {
    for (const [traits, volleys] of [
      [[], 1],
      [["skirmisher"], 0],
    ]) {
      const { battle, troops, act, events } = skirmish([unitOf([[100, { traits }]])], [squad()]);
      act(troops[0], "withdraw");
      expect(events().filter((type) => type === "partingVolley")).toHaveLength(volleys);
      expect(battle).toMatchObject({
        ending: "victory",
        winner: 1,
        sides: [{ retreated: true }, { retreated: false }],
      });
    }
  });
});

describe("vehicles", () => {
  const carrier = (capacity = 12, scale = "vehicle") =>
    unitOf([[1, { capacity, scores: { hp: 5, speed: 12 } }]], { scale });

  test("boarding needs room and nearness", () => {
    const barWith = (vehicle, x) => {
      const { troops, bar } = skirmish(
        [
          [squad(), 0],
          [vehicle, x],
        ],
        [[squad(), 20]],
      );
      return bar(troops[0], "embark");
    };
    expect([barWith(carrier(10), 2), barWith(carrier(9), 2), barWith(carrier(10), 2.1)]).toEqual([
      undefined,
      "noCarrier",
      "noCarrier",
    ]);
  });

  test("passengers ride along, cannot be attacked, and can mend their vehicle", () => {
    const { field, troops, act, roll, bar } = skirmish([squad(gear("repair", 5)), carrier()], [squad()]);
    act(troops[0], "embark", troops[1]);
    move(field, troops[1], { x: -7, y: 0 }, 7);
    expect(troops[0].fighter.x).toBe(-7);
    expect(enemiesOf(field, troops[2])).toEqual([troops[1]]);
    expect(bar(troops[0], "takeCover")).toBe("embarked");
    troops[1].unit.groups[0].members[0].wounds = 3;
    roll(5, 5, 1, 1, 1, 1, 1, 1, 1, 1);
    act(troops[0], "repair", troops[1]);
    expect(strengthOf(troops[1].unit)).toBe(4);
  });

  test.each([
    ["vehicle", 9],
    ["ship", 8],
  ])("in a wrecked %s, those who fail an Agility test take Toughness tests", (scale, left) => {
    const { field, troops, act, roll } = skirmish([squad(), carrier(12, scale)], [squad()]);
    act(troops[0], "embark", troops[1]);
    fell(troops[1].unit, 1);
    roll(4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 1, 10, 10, 1);
    settleLoss(field, troops[1], { hp: 5, figures: 1 }, troops[2]);
    expect(figuresLeft(troops[0].unit)).toBe(left);
    expect(troops.map(({ fighter }) => fighter.status)).toEqual(["fighting", "destroyed", "fighting"]);
    expect([troops[0].fighter.carrier, troops[2].fighter.kills]).toEqual([-1, 15 - left]);
  });
});
