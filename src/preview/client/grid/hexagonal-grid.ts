import { type Hex, hexToOffset, offsetToCube, Orientation, pointToCube, round } from "honeycomb-grid";
import { BaseGrid, type Coordinates, type GridConfig, type Offset, type Point } from "./base-grid.ts";

interface Cube {
  q: number;
  r: number;
  s: number;
}

const NEIGHBOURS = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
] as const;

/** `size` is the width from flat to flat. The lines of the named parity start whole; the others start with half a hex. */
export class HexagonalGrid extends BaseGrid {
  readonly type: number;
  readonly columns: boolean;
  readonly even: boolean;
  readonly #radius = this.size / Math.sqrt(3);
  readonly #layout: Pick<Hex, "orientation" | "offset" | "dimensions" | "origin" | "isPointy">;

  static cubeDistance(a: Cube, b: Cube): number {
    return Math.max(Math.abs(a.q - b.q), Math.abs(a.r - b.r), Math.abs(a.s - b.s));
  }

  constructor(config: GridConfig) {
    super(config);
    this.columns = config.columns ?? false;
    this.even = config.even ?? false;
    this.type = (this.columns ? 4 : 2) + Number(this.even);
    this[this.columns ? "sizeX" : "sizeY"] = 2 * this.#radius;
    this.#layout = {
      orientation: this.columns ? Orientation.FLAT : Orientation.POINTY,
      isPointy: !this.columns,
      offset: this.even ? 1 : -1,
      dimensions: { xRadius: this.#radius, yRadius: this.#radius },
      origin: { x: 0, y: 0 },
    };
  }

  getCenterPoint(at: Coordinates): Point {
    const { i, j } = this.getOffset(at);
    const [line, place] = this.columns ? [j, i] : [i, j];
    const across = this.#radius * (1 + 1.5 * line);
    const along = this.size * (place + ((line % 2 === 0) === this.even ? 0.5 : 0));
    return this.columns ? { x: across, y: along } : { x: along, y: across };
  }

  pointToCube({ x, y }: Point): Cube {
    const first = this.getCenterPoint({ i: 0, j: 0 });
    return pointToCube(this.#layout, { x: x - first.x, y: y - first.y });
  }

  getCube(at: Coordinates): Cube {
    return "i" in at ? offsetToCube(this.#layout, { row: at.i, col: at.j }) : round(this.pointToCube(at));
  }

  cubeToOffset({ q, r }: Omit<Cube, "s">): Offset {
    const { row, col } = hexToOffset({ ...this.#layout, q, r });
    return { i: row || 0, j: col || 0 };
  }

  getOffset(at: Coordinates): Offset {
    return "i" in at ? { i: at.i, j: at.j } : this.cubeToOffset(this.getCube(at));
  }

  getShape(): Point[] {
    return NEIGHBOURS.map((_, corner) => {
      const angle = (Math.PI / 3) * (corner + (this.columns ? 0 : 0.5));
      return { x: this.#radius * Math.cos(angle), y: this.#radius * Math.sin(angle) };
    });
  }

  getAdjacentOffsets(at: Coordinates): Offset[] {
    const { q, r } = this.getCube(at);
    return NEIGHBOURS.map(([dq, dr]) => this.cubeToOffset({ q: q + dq, r: r + dr }));
  }

  protected stepsBetween(from: Coordinates, to: Coordinates) {
    const spaces = HexagonalGrid.cubeDistance(this.getCube(from), this.getCube(to));
    return { length: spaces, spaces };
  }
}
