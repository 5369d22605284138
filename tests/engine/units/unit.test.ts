import { describe, expect, test } from "vitest";
import { LIMITS } from "../../../src/engine/limits.ts";
import { DEFAULT_RULES } from "../../../src/engine/rules/rules.ts";
import { figureAsUnit, figureSchema, unitAsFigure } from "../../../src/engine/units/figure.ts";
import { accuracyOf, profileSchema, protectionOf, speedOf } from "../../../src/engine/units/profile.ts";
import {
  addFigures,
  cycleWounds,
  equip,
  heavyWeaponsIn,
  resizeGroup,
  splitGroup,
} from "../../../src/engine/units/roster.ts";
import { figureCount, fullStrengthOf, hpLeft, isAtHalfStrength, strengthOf } from "../../../src/engine/units/unit.ts";
import { unitOf } from "../volley/skirmish.ts";

const counts = (unit) => unit.groups.map(({ members }) => members.length);

describe("strength", () => {
  test.for([
    [18, 10, false],
    [18, 9, true],
    [15, 8, false],
    [15, 7, true],
  ] as const)("of %i at %i is Half Strength: %s", ([full, left, isHalf]) => {
    const unit = unitOf({ hp: full, members: [{ wounds: full - left }] });
    expect(isAtHalfStrength(unit, DEFAULT_RULES)).toBe(isHalf);
  });

  test("leaves out the HP of a figure that failed its Wound roll, and is never negative", () => {
    const unit = unitOf({ hp: 3, members: [{ wounds: 1, out: true }, { wounds: 1 }, { wounds: 9 }] });
    expect([strengthOf(unit), fullStrengthOf(unit)]).toEqual([2, 9]);
  });
});

describe("a profile", () => {
  test("takes the better of hide and armour, and the best gear of each effect", () => {
    const gear = [1, 2].flatMap((value) => ["protection", "accuracy"].map((effect) => ({ effect, value })));
    const profile = profileSchema.parse({ scores: { protection: 3, accuracy: 4 }, armor: { protection: 2 }, gear });
    expect([protectionOf(profile), accuracyOf(profile)]).toEqual([5, 6]);
  });

  test("is slowed by armour, down to a standstill", () => {
    const speedIn = (speed) => speedOf(profileSchema.parse({ scores: { speed: 6 }, armor: { speed } }));
    expect([speedIn(-1), speedIn(-9)]).toEqual([5, 0]);
  });

  test("replaces its armour, and a weapon of the same name", () => {
    const profile = profileSchema.parse({ armor: { protection: 4 }, weapons: [{ name: "Rifle" }, { name: "Blade" }] });
    equip(profile, "armor", { name: "Vest", system: { protection: 2 } });
    equip(profile, "weapon", { name: "Rifle", system: { coverage: 5 } });
    equip(profile, "gear", { name: "Medkit", system: { effect: "medic" } });
    expect(profile).toMatchObject({
      armor: { name: "Vest", protection: 2 },
      weapons: [{ name: "Rifle", coverage: 5 }, { name: "Blade" }],
      gear: [{ name: "Medkit", effect: "medic" }],
    });
  });
});

test("a lone figure becomes a unit of one and back, with nothing lost or shared", () => {
  const figure = figureSchema.parse({ faction: "Garm", scores: { hp: 3 }, weapons: [{}], condition: { wounds: 1 } });
  const unit = figureAsUnit("Alpha", figure);
  expect(unitAsFigure(unit)).toEqual(figure);
  unit.groups[0]!.members[0]!.wounds = 2;
  expect([figure.condition.wounds, unitAsFigure(unit).condition.wounds]).toEqual([1, 2]);
});

describe("a roster", () => {
  const soldier = profileSchema.parse({ weapons: [{ name: "Rifle" }] });

  test("gathers like figures, and keeps unlike and named ones apart", () => {
    const unit = unitOf();
    addFigures(unit, "Soldier", soldier, 3);
    addFigures(unit, "Soldier", soldier, 1, "Actor.1");
    addFigures(unit, "Soldier", { ...soldier, role: "officer" }, 1);
    addFigures(unit, "Soldier", soldier, 2);
    expect(counts(unit)).toEqual([5, 1, 1]);
    expect(new Set(unit.groups.map(({ id }) => id)).size).toBe(3);
    expect(unit.groups[0]!.weapons[0]).not.toBe(soldier.weapons[0]);
  });

  test.for([0, -1, 1.5, NaN, Infinity])("refuses %d figures", (count) => {
    const unit = unitOf({ count: 2 });
    expect(() => addFigures(unit, "Soldier", soldier, count)).toThrow("FigureCount");
    expect(() => resizeGroup(unit, unit.groups[0]!, count)).toThrow("FigureCount");
    expect(counts(unit)).toEqual([2]);
  });

  test("fills to the limit and no further", () => {
    const unit = unitOf({});
    addFigures(unit, "Soldier", soldier, LIMITS.figuresInUnit - 1);
    expect(() => addFigures(unit, "Soldier", soldier, 1)).toThrow("UnitFull");
    expect(() => resizeGroup(unit, unit.groups[0]!, 2)).toThrow("UnitFull");
    expect(figureCount(unit)).toBe(LIMITS.figuresInUnit);
  });

  test("sheds the eliminated first, then the wounded", () => {
    const unit = unitOf({ hp: 2, members: [{ wounds: 1 }, { out: true }, {}] });
    const group = unit.groups[0]!;
    const hpAfter = (count) => {
      resizeGroup(unit, group, count);
      return group.members.map((member) => hpLeft(group, member));
    };
    expect([2, 1, 2].map(hpAfter)).toEqual([[1, 2], [2], [2, 2]]);
  });

  test("splits off figures with their wounds and their own copy of the kit", () => {
    const unit = unitOf({ hp: 2, weapons: [{}], members: [{}, { wounds: 1 }, {}] }, {});
    const group = unit.groups[0]!;
    const split = splitGroup(unit, group, [group.members[1]!]);
    expect(counts(unit)).toEqual([2, 1, 1]);
    expect(split.members).toEqual([{ wounds: 1, out: false }]);
    expect(split.weapons[0]).not.toBe(group.weapons[0]);
    expect(splitGroup(unit, split, split.members)).toBe(split);
  });

  test("steps a figure through its wounds and round to unhurt", () => {
    const group = unitOf({ hp: 2 }).groups[0]!;
    const step = () => {
      cycleWounds(group, group.members[0]!);
      return hpLeft(group, group.members[0]!);
    };
    expect([step(), step(), step()]).toEqual([1, 0, 2]);
  });

  test("counts Heavy weapons only for infantry", () => {
    const unit = unitOf({ count: 3, weapons: [{ keywords: { heavy: true } }, {}] });
    expect([heavyWeaponsIn(unit), heavyWeaponsIn({ ...unit, scale: "vehicle" })]).toEqual([3, 0]);
  });
});
