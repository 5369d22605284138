export interface Point {
  x: number;
  y: number;
}

/** A wall, in inches. */
export interface Barrier {
  a: Point;
  b: Point;
  /** Sight passes one `limited` barrier, such as a hedge, and not two. */
  sight: "clear" | "limited" | "blocked";
  stopsMoves: boolean;
}

export interface Sightline {
  blind: boolean;
  /** 0 for none, 1 for light and 2 for heavy. */
  coverSteps: number;
}

const CLEAR: Sightline = { blind: false, coverSteps: 0 };

/** How far a route keeps from the end of a wall. */
const BERTH = 0.5;

/** To a thousandth, so that a unit that walks to exactly its range is in range. */
export function distanceBetween(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return Math.round(Math.sqrt(dx * dx + dy * dy) * 1000) / 1000;
}

/** Negative inches lead away. */
export function pointToward(from: Point, to: Point, inches: number): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length === 0) return { x: from.x + inches, y: from.y };
  return { x: from.x + ((to.x - from.x) * inches) / length, y: from.y + ((to.y - from.y) * inches) / length };
}

/** In degrees, as seen from `centre`. */
export function angleBetween(centre: Point, a: Point, b: Point): number {
  const turn = Math.abs(Math.atan2(a.y - centre.y, a.x - centre.x) - Math.atan2(b.y - centre.y, b.x - centre.x));
  return (Math.min(turn, 2 * Math.PI - turn) * 180) / Math.PI;
}

/** The share of the way at which the line meets the barrier, if it does. */
function crossing(from: Point, to: Point, { a, b }: Barrier): number | undefined {
  const across = (to.x - from.x) * (b.y - a.y) - (to.y - from.y) * (b.x - a.x);
  const share = ((a.x - from.x) * (b.y - a.y) - (a.y - from.y) * (b.x - a.x)) / across;
  const along = ((a.x - from.x) * (to.y - from.y) - (a.y - from.y) * (to.x - from.x)) / across;
  return share > 0 && share < 1 && along >= 0 && along <= 1 ? share : undefined;
}

function cornersOf({ a, b }: Barrier): Point[] {
  return [pointToward(a, b, -BERTH), pointToward(b, a, -BERTH)].flatMap((tip, end) => {
    const { x, y } = end === 0 ? a : b;
    return [1, -1].map((hand) => ({ x: tip.x + hand * (tip.y - y), y: tip.y - hand * (tip.x - x) }));
  });
}

/** The walls of a battlefield, and what they do to sight and movement. */
export class Ground {
  readonly barriers: readonly Barrier[];
  readonly #solid: Barrier[];
  #corners: Point[] | undefined;
  readonly #inView = new WeakMap<Point, Point[]>();

  constructor(barriers: readonly Barrier[]) {
    this.barriers = barriers;
    this.#solid = barriers.filter((barrier) => barrier.stopsMoves);
  }

  /** A low wall within `parapet` inches of the shooter, and nearer him than his target, is one that he fires over. */
  sightline(from: Point, to: Point, parapet: number): Sightline {
    if (this.barriers.length === 0) return CLEAR;
    const range = distanceBetween(from, to);
    // By place along the line, so that the joint of two walls counts once.
    const hedges = new Set<string>();
    const covers = new Set<string>();
    let blind = false;
    for (const barrier of this.barriers) {
      const share = crossing(from, to, barrier);
      if (share === undefined) continue;
      if (barrier.sight === "blocked") blind = true;
      if (barrier.sight === "limited") hedges.add(share.toFixed(4));
      const isParapet = share < 0.5 && share * range <= parapet;
      if (!isParapet && (barrier.stopsMoves || barrier.sight === "limited")) covers.add(share.toFixed(4));
    }
    return { blind: blind || hedges.size > 1, coverSteps: Math.min(2, covers.size) };
  }

  isOpen(from: Point, to: Point): boolean {
    return this.#solid.every((barrier) => crossing(from, to, barrier) === undefined);
  }

  /** The waypoints of a shortest walk, found by A* over the ends of the walls. Empty when there is no way. */
  route(from: Point, to: Point): Point[] {
    if (this.isOpen(from, to)) return [to];
    const start = { x: from.x, y: from.y };
    const walks = new Map([[start, { inches: 0, via: [] as Point[] }]]);
    const frontier = new Map([[start, 0]]);
    while (frontier.size > 0) {
      const [here] = [...frontier].reduce((best, entry) => (entry[1] < best[1] ? entry : best));
      frontier.delete(here);
      const walk = walks.get(here)!;
      if (this.isOpen(here, to)) return [...walk.via, to];
      for (const corner of this.#cornersInView(here)) {
        const inches = walk.inches + distanceBetween(here, corner);
        if (inches >= (walks.get(corner)?.inches ?? Infinity)) continue;
        walks.set(corner, { inches, via: [...walk.via, corner] });
        frontier.set(corner, inches + distanceBetween(corner, to));
      }
    }
    return [];
  }

  #cornersInView(point: Point): Point[] {
    this.#corners ??= this.#solid.flatMap(cornersOf);
    const corners = this.#inView.get(point) ?? this.#corners.filter((corner) => this.isOpen(point, corner));
    this.#inView.set(point, corners);
    return corners;
  }
}
