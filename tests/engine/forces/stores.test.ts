import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { buy, buySupplies, sell, stacksIn, store } from "../../../src/engine/forces/armory.ts";
import { forSale } from "../../../src/engine/forces/catalogue.ts";
import { refresh, staleValues, withEditions } from "../../../src/engine/forces/editions.ts";
import { forceSchema } from "../../../src/engine/forces/force.ts";
import { carriedBy, findPiece, nameOf, piecesIn } from "../../../src/engine/forces/pieces.ts";
import { refit, resupply, train } from "../../../src/engine/forces/refit.ts";
import { disband, moveFigures, poolForces } from "../../../src/engine/forces/transfer.ts";
import { entryNamed } from "../../../src/engine/stock/stock.ts";
import { figureAsUnit } from "../../../src/engine/units/figure.ts";
import { figureCount, strengthOf } from "../../../src/engine/units/unit.ts";
import {
  company,
  eliminate,
  emptyUnit,
  groupNamed,
  overruled,
  refusalOf,
  rollOf,
  rules,
  stock,
  terms,
  wholeStock,
} from "./company.ts";

const RIFLE = { type: "weapon", name: "ESA G3 Laser Rifle" };
const weapon = (name) => ({ type: "weapon", name });
const piece = (name) => structuredClone(findPiece(piecesIn(wholeStock), name));
const held = (force) => stacksIn(force).map(({ count, thing }) => `${count} ${thing.name}`);
const soldiers = (unit, count) => ({ unit, group: groupNamed(unit, "Soldier").id, count });
const lander = () => figureAsUnit("Lander", entryNamed(stock.figures, "Crusader lander").system);

describe("trade", () => {
  test("a Force can spend its last coin and no more, and sells at half price", () => {
    const { force } = company();
    expect(refusalOf(() => buy(force, RIFLE, 41, terms))).toBe("Short.isc");
    expect(buy(force, RIFLE, 40, terms)).toBe(200);
    expect(sell(force, stacksIn(force)[0].id, 3, rules).isc).toBe(7);
    expect(refusalOf(() => sell(force, stacksIn(force)[0].id, 38, rules))).toBe("Short.armory");
    expect(buySupplies(force, 1, terms)).toBe(4);
    expect(force).toMatchObject({ isc: 3, supplies: 6 });
  });

  test("Atlantean and enemy goods are not for sale, but captured ones can be issued", () => {
    const { force, squad } = company();
    const needler = weapon("Needle spitter");
    for (const name of [weapon("Sunspear"), needler])
      expect(refusalOf(() => buy(force, name, 1, terms))).toBe("NotOffered");
    store(force, piece(needler), 2);
    expect(refusalOf(() => refit(force, soldiers(structuredClone(squad), 3), { add: needler }, terms))).toBe(
      "Short.armory",
    );
    expect(refit(force, soldiers(squad, 2), { add: needler, remove: RIFLE }, terms)).toBe(0);
    expect(held(force)).toEqual(["2 ESA G3 Laser Rifle"]);
  });

  test("a refit draws on the armoury first, and figures who are alike again share a group", () => {
    const { force, squad } = company();
    refit(force, soldiers(squad, 4), { remove: RIFLE }, terms);
    expect(rollOf(squad)).toEqual(["5 Soldier", "4 Soldier", "1 Gunnar"]);
    sell(force, stacksIn(force)[0].id, 1, rules);
    expect(refit(force, { unit: squad, group: squad.groups[1].id, count: 4 }, { add: RIFLE }, terms)).toBe(5);
    expect([rollOf(squad), held(force)]).toEqual([["9 Soldier", "1 Gunnar"], []]);
  });

  test.each([
    ["HeavyLimit", 3, "Machine gun"],
    ["NeedsPsion", 1, "Mind lance"],
  ])("a refit is refused for %s", (code, count, name) => {
    const { force, squad } = company();
    expect(refusalOf(() => refit(force, soldiers(squad, count), { add: weapon(name) }, terms))).toBe(code);
  });

  test("refits neither make nor lose figures or worth", async () => {
    const names = fc.constantFrom(...forSale(stock).map(nameOf));
    const step = fc.record({
      group: fc.nat(),
      count: fc.nat(),
      add: fc.option(names, { nil: undefined }),
      remove: fc.nat(),
    });
    const wealth = ({ force, squad }) =>
      [
        ...stacksIn(force),
        ...squad.groups.flatMap((group) =>
          carriedBy(group).map(({ thing }) => ({ thing, count: group.members.length })),
        ),
      ].reduce((total, { thing, count }) => total + thing.cost * count, force.isc);
    await fc.assert(
      fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
        const { force, squad } = company();
        let state = { force, squad };
        const before = wealth(state);
        for (const { group: index, count, add, remove } of steps) {
          const draft = structuredClone(state);
          const group = draft.squad.groups[index % draft.squad.groups.length];
          const detail = { unit: draft.squad, group: group.id, count: 1 + (count % group.members.length) };
          if (
            !refusalOf(() =>
              refit(draft.force, detail, { add, remove: carriedBy(group).map(nameOf)[remove % 5] }, terms),
            )
          )
            state = draft;
        }
        expect([wealth(state), figureCount(state.squad)]).toEqual([before, 10]);
        expect(forceSchema.parse(state.force)).toEqual(state.force);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test("a trained Zealot stays zealous and keeps his suit, up to his leader's limit", () => {
    const { holdings, force, squad } = company("hierophant");
    const zealots = (count) => ({ unit: squad, group: groupNamed(squad, "Zealot").id, count });
    const price =
      piece(weapon("Carbine")).thing.cost +
      piece({ type: "gear", name: "Medkit" }).thing.cost +
      rules.trade.trainingFee;
    expect(train(holdings, zealots(2), "Medic", terms)).toBe(2 * price);
    expect(groupNamed(squad, "Medic")).toMatchObject({ role: "specialist", traits: ["zealous"] });
    expect(held(force)).toEqual(["2 ESA G3 Laser Rifle"]);
    expect(refusalOf(() => train(holdings, zealots(1), "Psion", overruled))).toBe("NotOffered");
    expect(refusalOf(() => train(holdings, zealots(1), "Medic", terms))).toBe("SpecialistLimit");
  });

  test("supplies refill charges and mend structure", () => {
    const { force, squad } = company();
    const ship = lander();
    expect(refusalOf(() => resupply(force, squad, terms))).toBe("NothingSpent");
    Object.assign(squad.groups[0].weapons[0], { charges: 2, spent: 2 });
    ship.groups[0].members[0].wounds = 3;
    expect([resupply(force, squad, terms), resupply(force, ship, terms), force.supplies]).toEqual([1, 3, 1]);
    expect([squad.groups[0].weapons[0].spent, ship.groups[0].members[0].wounds]).toEqual([0, 0]);
  });
});

describe("splitting, merging and pooling", () => {
  test("a split and a merge keep every figure, its wounds and its leader", () => {
    const { squad } = company();
    const [troops, leader] = squad.groups;
    eliminate(troops, 2);
    leader.members[0].wounds = 1;
    const other = emptyUnit();
    moveFigures(squad, other, [
      { group: troops.id, count: 4 },
      { group: leader.id, count: 1 },
    ]);
    expect([strengthOf(squad), strengthOf(other), other.groups[1].figure]).toEqual([3, 6, "Actor.gunnar"]);
    moveFigures(
      other,
      squad,
      other.groups.map(({ id, members }) => ({ group: id, count: members.length })),
    );
    expect([rollOf(squad), strengthOf(squad), other.groups]).toEqual([["9 Soldier", "1 Gunnar"], 9, []]);
  });

  test.each([
    ["PickCount", {}, 10],
    ["NobodyChosen", {}, 0],
    ["ScalesDiffer", { scale: "ship" }, 1],
  ])("a move is refused for %s", (code, fields, count) => {
    const { squad } = company();
    expect(refusalOf(() => moveFigures(squad, emptyUnit(fields), [soldiers(squad, count)]))).toBe(code);
  });

  test("disbanded troops leave their kit, and a damaged craft sells for less", () => {
    const { force, squad } = company();
    expect(disband(force, squad, rules)).toBe(0);
    expect(held(force)).toEqual(["9 ESA G3 Laser Rifle", "9 Combat suit"]);
    const damaged = lander();
    damaged.groups[0].members[0].wounds = 1;
    expect(disband(force, damaged, rules)).toBeLessThan(disband(force, lander(), rules));
  });

  test("pooled Resolve goes by head, and stores add up", () => {
    const [small, large] = [company().force, company().force];
    for (const force of [small, large]) buy(force, RIFLE, 2, terms);
    [small.resolve, large.resolve] = [2, -2];
    poolForces(small, large, { from: 10, into: 30 });
    expect([large.resolve, large.isc, held(large)]).toEqual([-1, 380, ["4 ESA G3 Laser Rifle"]]);
  });
});

describe("changed stock", () => {
  const edition = (changes) => ({ type: "weapon", thing: { ...piece(RIFLE).thing, charges: 3, ...changes } });
  const history = (...editions) => editions.reduce((known, next) => withEditions(known, [next]), {});

  test("a refresh keeps ammunition and edits, and is offered once", () => {
    const editions = history(edition({}), edition({ coverage: 5, range: 14 }));
    const copy = edition({ spent: 2, range: 20, accuracy: 1 });
    expect(staleValues(copy, editions)).toEqual([{ path: ["coverage"], before: 4, after: 5 }]);
    refresh(copy, editions);
    expect(copy).toEqual(edition({ spent: 2, range: 20, accuracy: 1, coverage: 5 }));
    expect(staleValues(copy, editions)).toEqual([]);
  });

  test("an edit is not stale while the stock is unchanged", () => {
    expect(staleValues(edition({ coverage: 9 }), history(edition({}), edition({})))).toEqual([]);
  });

  test("a copy of any edition comes to the latest, even when the stock has gone back", () => {
    const editions = [edition({}), edition({ coverage: 5 }), edition({ coverage: 6, lethality: 4 }), edition({})];
    for (const copy of structuredClone(editions)) {
      refresh(copy, history(...editions));
      expect(copy).toEqual(editions[0]);
    }
  });
});
