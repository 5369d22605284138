import { BaseGrid, type Coordinates, type Offset, type Point } from "./base-grid.ts";

export class GridlessGrid extends BaseGrid {
  readonly type = 0;

  getOffset(at: Coordinates): Offset {
    return "i" in at ? { i: at.i, j: at.j } : { i: Math.floor(at.y), j: Math.floor(at.x) };
  }

  getCenterPoint(at: Coordinates): Point {
    return "i" in at ? { x: at.j, y: at.i } : { x: at.x, y: at.y };
  }

  override getTopLeftPoint(at: Coordinates): Point {
    return this.getCenterPoint(at);
  }

  getShape(): Point[] {
    return [];
  }

  getAdjacentOffsets(): Offset[] {
    return [];
  }

  protected stepsBetween(from: Coordinates, to: Coordinates) {
    const [a, b] = [this.getCenterPoint(from), this.getCenterPoint(to)];
    return { length: Math.hypot(b.x - a.x, b.y - a.y) / this.size, spaces: 0 };
  }
}
