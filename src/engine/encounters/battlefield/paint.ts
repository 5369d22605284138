import type { Dice } from "../../dice/dice.ts";
import type { Battlefield, CoverLine, Obstacle } from "./battlefield.ts";
import { LANDSCAPES, type Landscape } from "./landscapes.ts";
import { apart, bar, between, blob, cornersOf, shrunk, strip, towards, type Point, type Segment } from "./outlines.ts";

/** A filled polygon. Widths are in inches. */
export interface Shape {
  points: Point[];
  fill: string;
  alpha?: number;
  edge?: { colour: string; width: number };
}

/** What a thing does shows in its edge, alike in every terrain, and in greyscale too. */
export const EDGE_OF = {
  light: { colour: "#f1f5e4", width: 0.04 },
  heavy: { colour: "#ffc14d", width: 0.12 },
  solid: { colour: "#0d0f12", width: 0.12 },
} as const;

const CRATES = "#8a7350";
const LEAVES = { below: "#24401f", above: "#376130" };
const INDOORS = { floors: ["#3b424b", "#414852", "#373e47"], wall: "#aab3bf", threshold: "#2b3037" };

const shadowOf = (points: readonly Point[], reach: number): Shape => ({
  points: points.map(([x, y]) => [x + reach, y + reach]),
  fill: "#000000",
  alpha: 0.28,
});

function paintObstacle({ kind, center, outline }: Obstacle, { colours }: Landscape): Shape[] {
  const lit = kind === "building" ? center : towards(center, -2.4, 0.9);
  const top = shrunk(outline, lit, kind === "building" ? 0.8 : 0.6);
  return [
    shadowOf(outline, 0.28),
    { points: outline, fill: kind === "trees" ? LEAVES.below : colours.stone, edge: EDGE_OF.solid },
    kind === "trees"
      ? { points: top, fill: LEAVES.above }
      : { points: top, fill: kind === "rock" ? "#ffffff" : "#000000", alpha: 0.16 },
  ];
}

function paintCover({ cover, line, isBuilt }: CoverLine, { colours }: Landscape, dice: Dice): Shape {
  const points = isBuilt ? bar(line, 0.5) : strip(line, 0.85, dice);
  const soft = isBuilt ? CRATES : colours.scrub;
  return { points, fill: cover === "heavy" ? colours.stone : soft, edge: EDGE_OF[cover] };
}

/** Walls overlap by half their thickness, so that corners are square. */
function paintWall([from, to]: Segment): Shape {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  return { points: bar([towards(from, angle, -0.15), towards(to, angle, 0.15)], 0.3), fill: INDOORS.wall };
}

function paintGround({ width, height, terrain }: Battlefield, dice: Dice): Shape[] {
  const count = terrain === "Corridors" ? 0 : Math.min(16, Math.round((width * height) / 90));
  return Array.from({ length: count }, () => {
    const center: Point = [between(0, width, dice), between(0, height, dice)];
    return { points: blob(center, between(2.5, 6.5, dice), dice), fill: LANDSCAPES[terrain].colours.patch, alpha: 0.7 };
  });
}

/** Lowest first, to be drawn over the landscape's `ground` colour. Nothing lies outside the battlefield. */
export function paintBattlefield(field: Battlefield, dice: Dice): Shape[] {
  const landscape = LANDSCAPES[field.terrain];
  const { rooms = [], walls = [], doorways = [] } = field.interior ?? {};
  const shapes: Shape[] = [
    ...paintGround(field, dice),
    ...(field.road ? [{ points: cornersOf(field.road), fill: "#1c1812", alpha: 0.3 }] : []),
    ...rooms.map((room, index) => ({ points: cornersOf(room), fill: INDOORS.floors[index % INDOORS.floors.length]! })),
    ...doorways.map((line) => ({ points: bar(line, 0.3), fill: INDOORS.threshold })),
    ...walls.filter(([from, to]) => apart(from, to) > 0).map(paintWall),
    ...field.obstacles.flatMap((obstacle) => paintObstacle(obstacle, landscape)),
    ...field.cover.map((piece) => paintCover(piece, landscape, dice)),
  ];
  const within = ([x, y]: Point): Point => [
    Math.min(field.width, Math.max(0, x)),
    Math.min(field.height, Math.max(0, y)),
  ];
  return shapes.map((shape) => ({ ...shape, points: shape.points.map(within) }));
}
