import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GridlessGrid } from "../../src/preview/client/grid/gridless-grid.ts";
import { HexagonalGrid } from "../../src/preview/client/grid/hexagonal-grid.ts";
import { SquareGrid } from "../../src/preview/client/grid/square-grid.ts";

const offset = fc.record({ i: fc.nat(30), j: fc.nat(30) }, { noNullPrototype: true });
const LAYOUTS = [true, false].flatMap((columns) => [true, false].map((even) => ({ columns, even })));

describe.each(LAYOUTS)("a hex grid with columns $columns and even $even", (layout) => {
  const grid = new HexagonalGrid({ size: 100, distance: 2, ...layout });

  test("finds a hex from its centre and from just inside each corner", async () => {
    await fc.assert(
      fc.property(offset, (hex) => {
        const centre = grid.getCenterPoint(hex);
        const inside = grid
          .getVertices(hex)
          .map(({ x, y }) => ({ x: x * 0.95 + centre.x * 0.05, y: y * 0.95 + centre.y * 0.05 }));
        for (const point of [centre, ...inside]) expect(grid.getOffset(point)).toEqual(hex);
      }),
      { seed: 1 },
    );
  });

  test("measures as many steps as the direct path takes, each to a neighbour", async () => {
    await fc.assert(
      fc.property(offset, offset, (from, to) => {
        const path = grid.getDirectPath([from, to]);
        expect(path.at(-1)).toEqual(to);
        expect(path.slice(1).every((hex, step) => grid.testAdjacency(path[step]!, hex))).toBe(true);
        expect(grid.measurePath([from, to])).toMatchObject({
          spaces: path.length - 1,
          distance: 2 * (path.length - 1),
        });
      }),
      { seed: 1 },
    );
  });
});

test("odd columns lie half a hex lower", () => {
  const grid = new HexagonalGrid({ size: 100, columns: true });
  expect([0, 1, 2].map((j) => grid.getCenterPoint({ i: 1, j }).y)).toEqual([100, 150, 100]);
});

test("three across and four down is 4 squares, 7 without diagonals, and 5 with no grid", () => {
  const way = [
    { x: 25, y: 25 },
    { x: 175, y: 225 },
  ];
  const grids = [
    new SquareGrid({ size: 50 }),
    new SquareGrid({ size: 50, diagonals: 3 }),
    new GridlessGrid({ size: 50 }),
  ];
  expect(grids.map((grid) => grid.measurePath(way).distance)).toEqual([4, 7, 5]);
});
