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

/** A route looks at only this many corners, those nearest its way, so that a map of a thousand walls stays quick. */
const MOST_CORNERS = 400;
const MOST_ROUTES_KEPT = 20_000;

interface Step {
  at: Point;
  /** Its index among the corners, or -1 for the start. */
  corner: number;
  walked: number;
  /** To the goal, in a straight line. */
  left: number;
  via?: Step;
}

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
  readonly #turns = new Map<string, Point[]>();
  readonly #openPairs = new Map<number, boolean>();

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

  /** The waypoints of a shortest walk. Empty when there is no way. */
  route(from: Point, to: Point): Point[] {
    if (this.isOpen(from, to)) return [to];
    // The runs of a forecast meet the same places again and again.
    const key = `${from.x} ${from.y} ${to.x} ${to.y}`;
    if (this.#turns.size > MOST_ROUTES_KEPT) this.#turns.clear();
    if (!this.#turns.has(key)) this.#turns.set(key, this.#findTurns(from, to));
    const turns = this.#turns.get(key)!;
    return turns.length > 0 ? [...turns, to] : [];
  }

  /** A* over the ends of the walls. */
  #findTurns(from: Point, to: Point): Point[] {
    this.#corners ??= this.#solid.flatMap(cornersOf);
    const stepAt = (at: Point, corner: number): Step => ({
      at,
      corner,
      walked: Infinity,
      left: distanceBetween(at, to),
    });
    const detour = ({ at, left }: Step): number => distanceBetween(from, at) + left;
    let waiting = this.#corners.map(stepAt);
    if (waiting.length > MOST_CORNERS) waiting = waiting.sort((a, b) => detour(a) - detour(b)).slice(0, MOST_CORNERS);
    let here: Step | undefined = { ...stepAt(from, -1), walked: 0 };
    while (here && !this.isOpen(here.at, to)) here = this.#stepOn(here, waiting);
    const waypoints: Point[] = [];
    for (; here?.via; here = here.via) waypoints.unshift(here.at);
    return waypoints;
  }

  /** Shortens the walks that pass through here, then takes the most promising corner out of those that wait. */
  #stepOn(here: Step, waiting: Step[]): Step | undefined {
    let best: Step | undefined;
    for (const step of waiting) {
      const walked = here.walked + distanceBetween(here.at, step.at);
      if (walked < step.walked && this.#isOpenBetween(here, step)) Object.assign(step, { walked, via: here });
      if (step.walked + step.left < (best ? best.walked + best.left : Infinity)) best = step;
    }
    if (best) waiting.splice(waiting.indexOf(best), 1);
    return best;
  }

  #isOpenBetween(a: Step, b: Step): boolean {
    if (a.corner < 0) return this.isOpen(a.at, b.at);
    const pair = a.corner * this.#corners!.length + b.corner;
    if (!this.#openPairs.has(pair)) this.#openPairs.set(pair, this.isOpen(a.at, b.at));
    return this.#openPairs.get(pair)!;
  }
}
