import { BaseGrid, type Coordinates, type GridConfig, type Offset, type Point } from "./base-grid.ts";

/** What a number of diagonal steps costs under each of `CONST.GRID_DIAGONALS`. */
const DIAGONAL_COSTS: ((steps: number) => number)[] = [
  (steps) => steps,
  (steps) => steps * Math.SQRT2,
  (steps) => steps * 1.5,
  (steps) => steps * 2,
  (steps) => Math.floor(steps * 1.5),
  (steps) => Math.ceil(steps * 1.5),
  (steps) => steps * 2,
];

export class SquareGrid extends BaseGrid {
  readonly type = 1;
  readonly diagonals: number;

  constructor(config: GridConfig) {
    super(config);
    this.diagonals = config.diagonals ?? 0;
  }

  getOffset(at: Coordinates): Offset {
    return "i" in at ? { i: at.i, j: at.j } : { i: Math.floor(at.y / this.size), j: Math.floor(at.x / this.size) };
  }

  getCenterPoint(at: Coordinates): Point {
    const { i, j } = this.getOffset(at);
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  getShape(): Point[] {
    const half = this.size / 2;
    return [
      { x: -half, y: -half },
      { x: half, y: -half },
      { x: half, y: half },
      { x: -half, y: half },
    ];
  }

  getAdjacentOffsets(at: Coordinates): Offset[] {
    const { i, j } = this.getOffset(at);
    const block = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => ({ i: i + down, j: j + across })));
    return block.filter((cell) => cell.i !== i || cell.j !== j);
  }

  protected stepsBetween(from: Coordinates, to: Coordinates) {
    const inCells = (at: Coordinates) =>
      "i" in at ? { x: at.j + 0.5, y: at.i + 0.5 } : { x: at.x / this.size, y: at.y / this.size };
    const [a, b] = [inCells(from), inCells(to)];
    const [across, down] = [Math.abs(b.x - a.x), Math.abs(b.y - a.y)];
    const [start, end] = [this.getOffset(from), this.getOffset(to)];
    return {
      length: Math.abs(across - down) + DIAGONAL_COSTS[this.diagonals]!(Math.min(across, down)),
      spaces: Math.max(Math.abs(end.i - start.i), Math.abs(end.j - start.j)),
    };
  }
}
