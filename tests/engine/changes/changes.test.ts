import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyChanges, copyOf, diff, isSame, reversed, valueAt } from "../../../src/engine/changes/changes.ts";

// Few keys, ids and values, so that two documents often share parts.
const { document } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, "", "a", true, null),
    tie("document"),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.uniqueArray(fc.record({ id: fc.constantFrom("p", "q", "r", "s"), a: tie("value") }), {
      maxLength: 4,
      selector: ({ id }) => id,
    }),
    fc.array(fc.record({ id: fc.constantFrom("p", "q", "r") }), { maxLength: 3 }),
  ),
  document: fc.record({ a: tie("value"), b: tie("value") }, { requiredKeys: [] }),
}));

describe("the changes between any two documents", () => {
  const check = (property) =>
    fc.assert(
      fc.property(document.map(copyOf), document.map(copyOf), (before, after) =>
        property(before, after, copyOf(diff(before, after))),
      ),
      { seed: 1, numRuns: 4000 },
    );

  test("survive JSON, lead from one to the other, and lead back", () =>
    check((before, after, changes) => {
      const data = copyOf(before);
      expect(applyChanges(data, changes)).toEqual({ done: [], conflicts: [] });
      expect(data).toEqual(after);
      expect(applyChanges(data, reversed(changes))).toEqual({ done: [], conflicts: [] });
      expect(data).toEqual(before);
    }));

  test("do nothing the second time", () =>
    check((_before, after, changes) => {
      const data = copyOf(after);
      expect(applyChanges(data, changes)).toEqual({ done: changes, conflicts: [] });
      expect(data).toEqual(after);
    }));

  test("can be finished after an interruption", () =>
    check((before, after, changes) => {
      const data = copyOf(before);
      applyChanges(data, changes.slice(0, changes.length >> 1));
      expect(applyChanges(data, changes).conflicts).toEqual([]);
      expect(data).toEqual(after);
    }));
});

describe("undoing an earlier change", () => {
  const squad = () => ({
    groups: [
      { id: "a", members: [{ wounds: 0 }] },
      { id: "b", members: [{ wounds: 0 }, { wounds: 0 }] },
    ],
  });
  function undoAfter(later) {
    const data = squad();
    data.groups[1]!.members[0]!.wounds = 1;
    const undo = reversed(diff(squad(), data));
    later(data);
    return { ...applyChanges(data, undo), data };
  }

  test("keeps a later change to another figure", () => {
    const { conflicts, data } = undoAfter(({ groups }) => (groups[1].members[1].wounds = 1));
    expect(conflicts).toEqual([]);
    expect(data.groups[1]!.members).toEqual([{ wounds: 0 }, { wounds: 1 }]);
  });

  test("finds its group after the groups have moved", () => {
    expect(undoAfter(({ groups }) => groups.shift()).data.groups).toEqual([squad().groups[1]]);
  });

  test("reports a later change to the same value, and leaves it", () => {
    const { conflicts, data } = undoAfter(({ groups }) => (groups[1].members[0].wounds = 2));
    expect(conflicts).toHaveLength(1);
    expect(data.groups[1]!.members[0]).toEqual({ wounds: 2 });
  });

  test("reports a group that has gone", () => {
    const { conflicts, data } = undoAfter(({ groups }) => groups.pop());
    expect(conflicts).toHaveLength(1);
    expect(data.groups).toEqual([squad().groups[0]]);
  });
});

test("an applied value is a copy", () => {
  const changes = diff({}, { list: [1] });
  const data = { list: undefined as number[] | undefined };
  applyChanges(data, changes);
  data.list!.push(2);
  expect(changes[0]!.after).toEqual([1]);
});

test("order matters in a list and not among keys", () => {
  expect(isSame({ a: 1, b: 2 }, { b: 2, a: 1 })).toBe(true);
  expect(isSame([{ id: "a" }, { id: "b" }], [{ id: "b" }, { id: "a" }])).toBe(false);
});

test("a key named like something that every object inherits is an ordinary key", () => {
  const after = { notes: { constructor: "Bob", toString: 1 } };
  const data = { notes: {} };
  const changes = copyOf(diff(data, after));
  expect(applyChanges(data, changes).conflicts).toEqual([]);
  expect(data).toEqual(after);
  expect(diff({}, { constructor: 1 })).toEqual([{ path: ["constructor"], after: 1 }]);
  expect(valueAt({}, ["constructor"])).toBeUndefined();
});
