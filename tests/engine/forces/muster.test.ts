import { expect, test } from "vitest";
import { seededDice } from "../../../src/engine/dice/dice.ts";
import { buy } from "../../../src/engine/forces/armory.ts";
import { enlistRescued, muster, seekPsions } from "../../../src/engine/forces/muster.ts";
import { canUsePsionics } from "../../../src/engine/volley/armament.ts";
import {
  company,
  eliminate,
  emptyUnit,
  groupNamed,
  loadedDice,
  overruled,
  refusalOf,
  rollOf,
  terms,
} from "./company.ts";

test("a muster rolls P10 +3 at first, once a week", () => {
  const { call, squad } = company();
  expect(muster({ ...call, day: 2.5 }, loadedDice(7, 6, 10), terms)).toMatchObject({
    pool: { count: 10, bonus: 3 },
    recruits: 2,
  });
  expect(rollOf(squad)).toEqual(["11 Soldier", "1 Gunnar"]);
  expect(refusalOf(() => muster({ ...call, day: 8.99 }, loadedDice(), terms))).toBe("NotYet");
  expect(muster({ ...call, day: 9 }, loadedDice(), terms).recruits).toBe(0);
  expect(muster({ ...call, day: 9 }, loadedDice(10), overruled).recruits).toBe(1);
});

test("a fallen leader musters nobody", () => {
  const { call, leader } = company();
  eliminate(leader.group, 1);
  expect(refusalOf(() => muster(call, loadedDice(), terms))).toBe("LeaderDown");
});

test("the rescued are asked once", () => {
  const { call, force } = company("armacogitar");
  force.rescued = 3;
  expect(enlistRescued(call, loadedDice(10, 1, 10), terms)).toMatchObject({ recruits: 2, recruitName: "Recruit" });
  expect(refusalOf(() => enlistRescued(call, loadedDice(), terms))).toBe("NobodyRescued");
});

test("only a crystal finds a psion, who then needs one of his own", () => {
  const { call, force, squad } = company();
  const lucky = () => loadedDice(...Array(10).fill(10), 100, ...Array(9).fill(99), 1000);
  expect(muster(call, lucky(), overruled)).toMatchObject({ tried: false, psions: 0, recruits: 10 });
  buy(force, { type: "gear", name: "Psi-crystal" }, 1, terms);
  expect(muster(call, lucky(), overruled)).toMatchObject({ psions: 1, channellers: 1, recruits: 9 });
  expect(canUsePsionics(groupNamed(squad, "Psion"))).toBe(false);
});

test("about one recruit in a hundred is a psion", () => {
  const { call, force } = company("armacogitar");
  const dice = seededDice("psions");
  const levies = Array.from({ length: 20 }, () => {
    force.rescued = 5000;
    return enlistRescued({ ...call, into: emptyUnit() }, dice, terms);
  });
  const total = (key) => levies.reduce((sum, levy) => sum + levy[key], 0);
  expect(total("psions") / (total("psions") + total("recruits"))).toBeCloseTo(0.01, 2.7);
});

test("psions are only ever Terran", () => {
  const call = { ...company("armacogitar").call, into: emptyUnit({ faction: "Dhross" }) };
  expect(muster(call, { roll: (sides) => sides }, overruled).psions).toBe(0);
  expect(refusalOf(() => seekPsions(call, overruled))).toBe("PsionsAreTerran");
});

test("only an Armacogitar seeks psions, once a month", () => {
  const { call, squad } = company("armacogitar");
  seekPsions(call, terms);
  expect(rollOf(squad)[0]).toBe("4 Psion");
  expect(refusalOf(() => seekPsions({ ...call, day: 29 }, terms))).toBe("NotYet");
  expect(refusalOf(() => seekPsions(company().call, terms))).toBe("NotAnArmacogitar");
});
