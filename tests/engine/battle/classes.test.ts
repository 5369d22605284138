import { describe, expect, test } from "vitest";
import { aimAt } from "../../../src/engine/battle/aim.ts";
import { spendAttack } from "../../../src/engine/battle/attack.ts";
import { abilitiesAt, bannerOver } from "../../../src/engine/battle/leadership.ts";
import { moraleBonus } from "../../../src/engine/battle/morale.ts";
import { infamyForLevel } from "../../../src/engine/forces/infamy.ts";
import { DEFAULT_RULES } from "../../../src/engine/rules/rules.ts";
import { LEADER_CLASSES } from "../../../src/engine/units/profile.ts";
import { standingIn, strengthOf } from "../../../src/engine/units/unit.ts";
import { fell, gear, RIFLE, skirmish, squad, unitOf } from "./skirmish.ts";

const leader = (leaderClass, level, profile = {}) => [
  1,
  { role: "leader", leaderClass, infamy: infamyForLevel(level, DEFAULT_RULES), ...profile },
];

test.each(LEADER_CLASSES)("every ability of the %s grows with Infamy", (leaderClass) => {
  const [first, last] = [1, 10].map((level) => abilitiesAt(leaderClass, level, DEFAULT_RULES));
  expect(Object.keys(first).filter((key) => last[key] <= first[key])).toEqual([]);
});

describe("the Hierophant", () => {
  const flock = (level) => unitOf([leader("hierophant", level, { scores: { presence: 5 }, ...gear("banner") }), [9]]);

  test.each([
    ["an ordinary bearer", squad(gear("banner")), [1, 1, 0, 0]],
    ["a new Hierophant", flock(1), [1, 1, 1, 0]],
    ["a Hierophant of Infamy 8", flock(8), [2, 2, 2, 2]],
    ["a fallen Hierophant", fell(flock(8), 1), [0, 0, 0, 0]],
  ])("the banner of %s", (_name, bearer, protection) => {
    const { field, troops } = skirmish(
      [
        [bearer, 0],
        [squad(), 6],
        [squad(), 10],
        [squad(), 18],
      ],
      [[squad(), 1]],
    );
    expect(troops.map((troop) => bannerOver(field, troop))).toEqual([...protection, 0]);
  });

  test("he lends his Presence, and calls back the routed", () => {
    const { field, troops, roll, act } = skirmish(
      [
        [flock(1), 0],
        [fell(squad(), 5), 10],
        [squad(), 11],
      ],
      [[squad(), 30]],
    );
    expect([1, 2].map((index) => moraleBonus(field, troops[index]))).toEqual([5, 3]);
    troops[1].fighter.status = "routed";
    roll(3, 4);
    act(troops[0], "rally");
    expect(troops[1].fighter.status).toBe("routed");
    act(troops[0], "rally");
    expect(troops[1].fighter).toMatchObject({ status: "fighting", rallied: true });
  });
});

test("the Warthane's mark helps every attack, and a second unit's passes the shields", () => {
  const { field, troops, act } = skirmish(
    [unitOf([leader("warthane", 1)]), squad()],
    [squad(gear("shield", 3)), squad()],
  );
  const edgeOf = (from, to) => aimAt(field, troops[from], troops[to], "standard").shooters[0];
  act(troops[0], "intersect", troops[2]);
  expect(edgeOf(0, 2)).toMatchObject({ accuracyBonus: 1, lethalityBonus: 0, flanking: false });
  spendAttack(troops[0], troops[2], []);
  expect(edgeOf(1, 2)).toMatchObject({ accuracyBonus: 1, lethalityBonus: 1, flanking: true });
  expect(edgeOf(1, 3)).toMatchObject({ accuracyBonus: 0, lethalityBonus: 0 });
});

test.each([
  [3, 1],
  [4, 2],
])("at Infamy %i, a mark leaves %i actions", (level, actions) => {
  const { troops, act, bar } = skirmish([unitOf([leader("warthane", level)])], [squad()]);
  act(troops[0], "intersect", troops[1]);
  expect([troops[0].fighter.actions, bar(troops[0], "intersect")]).toEqual([actions, "already"]);
});

describe("the Armacogitar", () => {
  const PSION = { traits: ["psion"], weapons: [{ ...RIFLE, keywords: { psionic: true } }], ...gear("psiCrystal") };
  const cell = (level, own = PSION) =>
    unitOf([[5, PSION], leader("armacogitar", level, { ...own, weapons: [], scores: { intellect: 5 } })]);

  test.each([
    [1, 7, 0],
    [3, 9, 1],
  ])("at Infamy %i, five channelled psions make %i attacks", (level, count, lethalityBonus) => {
    const { field, troops, act } = skirmish([cell(level)], [squad()]);
    act(troops[0], "channel");
    expect(aimAt(field, troops[0], troops[1], "standard").shooters).toMatchObject([{ count, lethalityBonus }]);
  });

  test("nothing works without a psi-crystal", () => {
    const { troops, bar } = skirmish([cell(1, { traits: ["psion"] })], [squad()]);
    expect(["channel", "see", "strike"].map((name) => bar(troops[0], name))).toEqual(Array(3).fill("noCrystal"));
  });

  test("a Seeing reveals through walls and stealth, to its reach", () => {
    const barriers = [{ a: { x: 5, y: -9 }, b: { x: 5, y: 9 }, sight: "blocked", stopsMoves: true }];
    const { troops, act } = skirmish(
      [[cell(1), 0]],
      [
        [squad(gear("stealth", 9)), 30],
        [squad(), 31],
      ],
      { barriers },
    );
    act(troops[1], "takeCover");
    act(troops[0], "see");
    expect([troops[1].unit.scouted, troops[1].fighter.tookCover, troops[2].unit.scouted]).toEqual([true, false, false]);
  });

  test("a strike crushes the senior figure whatever its armour, once at first", () => {
    const guarded = unitOf([[9], [1, { role: "officer", scores: { hp: 3, protection: 20, toughness: 20 } }]]);
    const { troops, roll, act, bar } = skirmish([cell(1)], [guarded]);
    roll(5);
    act(troops[0], "strike", troops[1]);
    expect([standingIn(guarded.groups[1]), troops[0].fighter.kills, bar(troops[0], "strike")]).toEqual([
      0,
      3,
      "usedUp",
    ]);
  });

  test("a strike can be resisted, and finds no mind in a vehicle", () => {
    const { troops, roll, act } = skirmish([cell(1)], [squad()]);
    roll(4);
    act(troops[0], "strike", troops[1]);
    expect(strengthOf(troops[1].unit)).toBe(10);
    const armour = skirmish([cell(1)], [squad({}, { scale: "vehicle" })]);
    expect(armour.bar(armour.troops[0], "strike")).toBe("noTarget");
  });
});
