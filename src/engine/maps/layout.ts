import { type Hex, hexName } from "../hex/hex.ts";
import { type Bounds, type Point, shifted, type Spot } from "./shapes.ts";

/** From one flat side to the other. A1's centre is the origin. */
export const HEX_HEIGHT = 100;
const RADIUS = HEX_HEIGHT / Math.sqrt(3);

export function centerOf([column, row]: Hex): Point {
  return [(column - 1) * 1.5 * RADIUS, (row - (column % 2 === 0 ? 0.5 : 1)) * HEX_HEIGHT];
}

/** Clockwise from the right-hand corner. */
export function hexagon(at: Point, scale = 1): Point[] {
  const [x, y] = [RADIUS * scale, (HEX_HEIGHT / 2) * scale];
  const corners: Point[] = [
    [x, 0],
    [x / 2, y],
    [-x / 2, y],
    [-x, 0],
    [-x / 2, -y],
    [x / 2, -y],
  ];
  return corners.map(([across, down]) => shifted(at, across, down));
}

export const cornersOf = (hex: Hex, scale = 1): Point[] => hexagon(centerOf(hex), scale);

export const hexSpot = (hex: Hex): Spot => ({ id: hexName(hex), points: cornersOf(hex) });

export function gridBounds(size: number): Bounds {
  const height = (size + (size > 1 ? 0.5 : 0)) * HEX_HEIGHT;
  return { left: -RADIUS, top: -HEX_HEIGHT / 2, width: (1.5 * size + 0.5) * RADIUS, height };
}
