import { describe, expect, test } from "vitest";
import { DEFAULT_RULES } from "../../../src/engine/rules/rules.ts";
import { spendCharge } from "../../../src/engine/units/equipment.ts";
import { bestWeapon, lethalityWith, shootersOf, weaponBar } from "../../../src/engine/volley/armament.ts";
import { unitOf } from "./skirmish.ts";

const OPEN = { mode: "standard", targetScale: "infantry" } as const;
const PSION = { traits: ["psion"], gear: [{ effect: "psiCrystal" }] };
const bearerOf = (profile) => unitOf(profile).groups[0]!;

function barOf(keywords, reach, profile = {}) {
  const bearer = bearerOf({ ...profile, weapons: [{ range: 12, keywords }] });
  return weaponBar(bearer, bearer.weapons[0]!, { ...OPEN, ...reach }, DEFAULT_RULES);
}

describe("a weapon of range 12", () => {
  test.for([
    [{}, { range: 12 }, undefined],
    [{}, { range: 12.01 }, "range"],
    [{}, { mode: "assault", range: 2 }, undefined],
    [{}, { mode: "assault", range: 2.01 }, "range"],
    [{}, { moved: true }, undefined],
    [{}, { blind: true }, "blind"],
    [{}, { targetScale: "vehicle" }, undefined],
    [{}, { targetScale: "ship" }, "ship"],
    [{ antiShip: true }, { targetScale: "ship" }, undefined],
    [{ heavy: true }, { moved: true }, "moved"],
    [{ assault: true }, { range: 1 }, "assaultOnly"],
    [{ artillery: true }, { blind: true, range: 6 }, undefined],
    [{ artillery: true }, { range: 5.99 }, "tooClose"],
    [{ artillery: true }, { mode: "assault" }, "notInAssault"],
  ])("with %j at %j is barred by %s", ([keywords, reach, bar]) => {
    expect(barOf(keywords, reach)).toBe(bar);
  });

  test("that is Psionic needs a psion, a crystal and a living target, but no line of sight", () => {
    const psionic = { psionic: true };
    expect(barOf(psionic, { blind: true }, PSION)).toBeUndefined();
    expect(barOf(psionic, { targetScale: "vehicle" }, PSION)).toBe("mindless");
    expect(barOf(psionic, {}, { traits: PSION.traits })).toBe("noPsion");
    expect(barOf(psionic, {}, { gear: PSION.gear })).toBe("noPsion");
  });
});

test("a Mighty weapon adds half of Strength, rounded down", () => {
  const bearer = bearerOf({ strength: 7, weapons: [{ lethality: 1, keywords: { mighty: true } }, { lethality: 1 }] });
  expect(bearer.weapons.map((weapon) => lethalityWith(bearer, weapon, DEFAULT_RULES))).toEqual([4, 1]);
});

describe("the choice of weapon", () => {
  const pistol = { name: "pistol", coverage: 2, range: 6 };
  const gun = { name: "gun", coverage: 8, range: 18, keywords: { heavy: true } };
  const grenade = { name: "grenade", coverage: 5, range: 8, charges: 1 };
  const choose = (bearer, reach, spendCharges = false) =>
    bestWeapon(bearer, { ...OPEN, ...reach }, DEFAULT_RULES, spendCharges)?.name;

  test("is the best that can be used", () => {
    const gunner = bearerOf({ weapons: [pistol, gun] });
    const reaches = [{ range: 5 }, { range: 5, moved: true }, { range: 7, moved: true }];
    expect(reaches.map((reach) => choose(gunner, reach))).toEqual(["gun", "pistol", undefined]);
  });

  test.for([[[pistol, grenade]], [[grenade, pistol]]])("saves charges unless told, or left no choice", ([weapons]) => {
    const bearer = bearerOf({ weapons });
    expect(choose(bearer, { range: 5 })).toBe("pistol");
    expect(choose(bearer, { range: 5 }, true)).toBe("grenade");
    expect(choose(bearer, { range: 8 })).toBe("grenade");
    bearer.weapons.forEach(spendCharge);
    expect(choose(bearer, { range: 5 }, true)).toBe("pistol");
    expect(choose(bearer, { range: 8 })).toBeUndefined();
  });
});

test("after two losses a squad of ten fires eight", () => {
  const squad = unitOf({ count: 10, weapons: [{}] }, { name: "unarmed" }, { members: [{ out: true }], weapons: [{}] });
  squad.groups[0]!.members[0]!.out = true;
  squad.groups[0]!.members[5]!.wounds = 1;
  expect(shootersOf(squad, OPEN, DEFAULT_RULES).map(({ count }) => count)).toEqual([8]);
});
