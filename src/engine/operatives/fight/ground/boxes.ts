import type { Point } from "../../body/silhouette.ts";
import type { Cover } from "../map.ts";

/** A piece of cover in the form that geometry needs: a centre, a unit axis, and half its size along and across it. */
export interface Box {
  cover: Cover;
  x: number;
  y: number;
  axisX: number;
  axisY: number;
  long: number;
  wide: number;
  /** Half its size along the map's own axes. */
  spanX: number;
  spanY: number;
}

export function boxOf(cover: Cover): Box {
  const { x1, y1, x2, y2 } = cover;
  const length = Math.sqrt((x2 - x1) ** 2 + (y2 - y1) ** 2);
  const axisX = length > 0 ? (x2 - x1) / length : 1;
  const axisY = length > 0 ? (y2 - y1) / length : 0;
  const long = length / 2;
  const wide = cover.thickness / 2;
  const spanX = Math.abs(axisX) * long + Math.abs(axisY) * wide;
  const spanY = Math.abs(axisY) * long + Math.abs(axisX) * wide;
  return { cover, x: (x1 + x2) / 2, y: (y1 + y2) / 2, axisX, axisY, long, wide, spanX, spanY };
}

export const isStanding = ({ wear, door }: Cover): boolean => wear < 1 && door !== "open";

export function pointOn(box: Box, along: number, across: number): Point {
  return { x: box.x + along * box.axisX - across * box.axisY, y: box.y + along * box.axisY + across * box.axisX };
}

export const alongOf = (box: Box, { x, y }: Point): number => (x - box.x) * box.axisX + (y - box.y) * box.axisY;
export const acrossOf = (box: Box, { x, y }: Point): number => (y - box.y) * box.axisX - (x - box.x) * box.axisY;

/** In order around it. */
export function cornersOf(box: Box, margin = 0): Point[] {
  const long = box.long + margin;
  const wide = box.wide + margin;
  return [pointOn(box, long, wide), pointOn(box, -long, wide), pointOn(box, -long, -wide), pointOn(box, long, -wide)];
}

/** Metres, and 0 inside it. */
export function gapTo(box: Box, point: Point): number {
  const along = Math.max(0, Math.abs(alongOf(box, point)) - box.long);
  const across = Math.max(0, Math.abs(acrossOf(box, point)) - box.wide);
  return Math.sqrt(along * along + across * across);
}

/** Where a line enters and leaves a box, as shares of its length. */
export interface Crossing {
  enter: number;
  leave: number;
}

/** A quick test that rules most boxes out: whether any of it can lie within `margin` of the line. */
export function isNearLine(box: Box, x: number, y: number, dx: number, dy: number, margin: number): boolean {
  const offX = box.x - x;
  const offY = box.y - y;
  const sizeX = Math.abs(dx);
  const sizeY = Math.abs(dy);
  return (
    Math.abs(offX * dy - offY * dx) <= (box.spanX + margin) * sizeY + (box.spanY + margin) * sizeX &&
    Math.abs(offX - dx / 2) <= box.spanX + margin + sizeX / 2 &&
    Math.abs(offY - dy / 2) <= box.spanY + margin + sizeY / 2
  );
}

/** A line that runs exactly along a face would divide nought by nought. */
const SLANT = 1e-12;

/** The line runs from (x, y) by (dx, dy). */
export function crossingOf(box: Box, x: number, y: number, dx: number, dy: number): Crossing | undefined {
  const along = (x - box.x) * box.axisX + (y - box.y) * box.axisY;
  const across = (y - box.y) * box.axisX - (x - box.x) * box.axisY;
  const perAlong = 1 / (dx * box.axisX + dy * box.axisY || SLANT);
  const perAcross = 1 / (dy * box.axisX - dx * box.axisY || SLANT);
  const halfAlong = box.long * Math.abs(perAlong);
  const halfAcross = box.wide * Math.abs(perAcross);
  const enter = Math.max(0, -along * perAlong - halfAlong, -across * perAcross - halfAcross);
  const leave = Math.min(1, -along * perAlong + halfAlong, -across * perAcross + halfAcross);
  return enter <= leave ? { enter, leave } : undefined;
}
