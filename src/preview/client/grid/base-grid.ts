export interface Point {
  x: number;
  y: number;
}

/** `i` is the row and `j` the column. */
export interface Offset {
  i: number;
  j: number;
}

export type Coordinates = Point | Offset;

export interface GridConfig {
  size: number;
  distance?: number;
  units?: string;
  diagonals?: number;
  columns?: boolean;
  even?: boolean;
  color?: unknown;
  alpha?: number;
}

interface Measure {
  distance: number;
  spaces: number;
  cost: number;
}

export abstract class BaseGrid {
  abstract readonly type: number;
  readonly size: number;
  readonly distance: number;
  readonly units: string;
  readonly color: unknown;
  readonly alpha: number;
  sizeX: number;
  sizeY: number;

  constructor({ size, distance = 1, units = "", color = "#000000", alpha = 0.2 }: GridConfig) {
    this.size = this.sizeX = this.sizeY = size;
    this.distance = distance;
    this.units = units;
    this.color = color;
    this.alpha = alpha;
  }

  get isGridless(): boolean {
    return this.type === 0;
  }
  get isSquare(): boolean {
    return this.type === 1;
  }
  get isHexagonal(): boolean {
    return this.type >= 2;
  }

  abstract getOffset(coordinates: Coordinates): Offset;
  abstract getCenterPoint(coordinates: Coordinates): Point;
  /** A cell's corners, around its centre. */
  abstract getShape(): Point[];
  abstract getAdjacentOffsets(coordinates: Coordinates): Offset[];
  /** The length of a straight line in cells, and how many cells it enters. */
  protected abstract stepsBetween(from: Coordinates, to: Coordinates): { length: number; spaces: number };

  getTopLeftPoint(coordinates: Coordinates): Point {
    const { x, y } = this.getCenterPoint(coordinates);
    return { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }

  getVertices(coordinates: Coordinates): Point[] {
    const centre = this.getCenterPoint(coordinates);
    return this.getShape().map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y }));
  }

  testAdjacency(one: Coordinates, other: Coordinates): boolean {
    const { i, j } = this.getOffset(other);
    return this.getAdjacentOffsets(one).some((next) => next.i === i && next.j === j);
  }

  getDirectPath(waypoints: Coordinates[]): Offset[] {
    const legs = waypoints.map((to, index) => {
      const from = waypoints[index - 1];
      if (!from) return [this.getOffset(to)];
      const [a, b] = [this.getCenterPoint(from), this.getCenterPoint(to)];
      const { spaces } = this.stepsBetween(from, to);
      // The nudge keeps a line that runs along an edge on one side of it.
      const at = (share: number) => ({ x: a.x + (b.x - a.x) * share + 1e-3, y: a.y + (b.y - a.y) * share + 2e-3 });
      return Array.from({ length: spaces }, (_, step) => this.getOffset(at((step + 1) / spaces)));
    });
    return legs.flat();
  }

  measurePath(waypoints: Coordinates[]): Measure & { segments: Measure[] } {
    const segments = waypoints.slice(1).map((to, index) => {
      const { length, spaces } = this.stepsBetween(waypoints[index]!, to);
      return { distance: length * this.distance, cost: length * this.distance, spaces };
    });
    const total = (key: keyof Measure) => segments.reduce((sum, segment) => sum + segment[key], 0);
    return { distance: total("distance"), spaces: total("spaces"), cost: total("cost"), segments };
  }
}
