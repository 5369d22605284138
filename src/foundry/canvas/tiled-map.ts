import type { Bounds, Point, Shape } from "../../engine/maps/shapes.ts";
import { paintShapes } from "./pixi-shapes.ts";

/** One tile holds any Location, or a sector of the usual size. */
const TILE = 2600;
const FIRST_EDGE = -400;
/** A shape may reach this far out of its tile. */
const OVERHANG = 200;

interface Tile {
  corner: Point;
  container: PIXI.Container;
  shapes: Shape[];
  /** The shapes as text, and those that were last painted. */
  wanted: string;
  painted: string;
}

function cornerOf(shape: Shape): Point {
  const [x, y] = "at" in shape ? shape.at : shape.points[0]!;
  const edgeBefore = (place: number): number => FIRST_EDGE + TILE * Math.floor((place - FIRST_EDGE) / TILE);
  return [edgeBefore(x), edgeBefore(y)];
}

/** Paints a map a tile at a time, as each comes into view or changes, so that a vast sector costs what its screenful does. */
export class TiledMap {
  readonly container = new PIXI.Container();
  readonly #tiles = new Map<string, Tile>();

  setShapes(shapes: readonly Shape[]): void {
    const groups = Map.groupBy(shapes, (shape) => cornerOf(shape).join());
    for (const [key, [first]] of groups) {
      if (this.#tiles.has(key)) continue;
      const container = this.container.addChild(new PIXI.Container());
      this.#tiles.set(key, { corner: cornerOf(first!), container, shapes: [], wanted: "", painted: "" });
    }
    for (const [key, tile] of this.#tiles) {
      tile.shapes = groups.get(key) ?? [];
      tile.wanted = JSON.stringify(tile.shapes);
    }
  }

  show({ left, top, width, height }: Bounds): void {
    for (const tile of this.#tiles.values()) {
      const [x, y] = tile.corner;
      const overlaps = (edge: number, from: number, length: number) =>
        edge - OVERHANG < from + length && from < edge + TILE + OVERHANG;
      tile.container.visible = overlaps(x, left, width) && overlaps(y, top, height);
      if (!tile.container.visible || tile.painted === tile.wanted) continue;
      paintShapes(tile.container, tile.shapes);
      tile.painted = tile.wanted;
    }
  }
}
