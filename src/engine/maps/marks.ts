import { type Hex, hexName } from "../hex/hex.ts";
import type { Posture } from "../travel/evasion.ts";
import type { ForceState, Place } from "../war/events.ts";
import { centerOf, cornersOf } from "./layout.ts";
import type { Pen } from "./pen.ts";
import { circle, label, line, outline, type Point, polygon, type Shape, shifted } from "./shapes.ts";
import { factionColour, factionMark } from "./symbols.ts";

// What is laid over a map, and changes more often than it does.

/** A Location's id, or nothing for the sector. */
export type MapId = string | undefined;

export function hexOnMap({ hex, ground }: Place, map: MapId): Hex | undefined {
  if (map === undefined) return hex;
  return ground?.location === map ? ground.zone : undefined;
}

export interface Waypoint {
  zone: Hex;
  posture: Posture;
  isLanding: boolean;
}

/** Each step has its posture's letter on it. With no `from`, the route begins at its landing. */
export function routeMarks(
  from: Hex | null,
  steps: readonly Waypoint[],
  { palette, words }: Pen,
  isLettered = true,
): Shape[] {
  const points = [...(from ? [from] : []), ...steps.map(({ zone }) => zone)].map(centerOf);
  const last = steps.at(-1);
  if (!last) return [];
  const badge = { fill: palette.paper, stroke: palette.route, width: 2 };
  // The line stops short of each centre, where the SecLevel is written.
  const strokes = steps.flatMap(({ posture, isLanding }, index): Shape[] => {
    const [start, end] = [points[index - (from ? 0 : 1)], points[index + (from ? 1 : 0)]!];
    if (isLanding || !start)
      return [
        circle(end, 27, { stroke: palette.route, width: 3 }),
        polygon(outline("-9 -36 9 -36 0 -22", end, 1), { fill: palette.route }),
      ];
    const [across, down] = [end[0] - start[0], end[1] - start[1]];
    const along = (share: number, aside = 0) =>
      shifted(start, across * share - down * aside, down * share + across * aside);
    const letter = label(along(0.44), words(`Posture.${posture}.letter`), {
      size: 13,
      fill: palette.ink,
      isBold: true,
    });
    return [
      line([along(0.2), along(0.7)], { stroke: palette.route, width: 4.5 }),
      polygon([along(0.82), along(0.66, 0.08), along(0.66, -0.08)], { fill: palette.route }),
      ...(isLettered ? [circle(along(0.44), 10, badge), letter] : []),
    ];
  });
  return [...strokes, ...selectionMark(last.zone, palette.route)];
}

export function selectionMark(hex: Hex, colour: string): Shape[] {
  return [polygon(cornersOf(hex), { stroke: colour, width: 4 })];
}

/** The steps that each Force has still to take on this map. */
export function orderMarks(forces: readonly ForceState[], map: MapId, pen: Pen): Shape[] {
  return forces.flatMap(({ place, steps }) => {
    const shown = steps.flatMap(({ kind, to, posture }) => {
      const zone = hexOnMap(to, map);
      return zone && (map !== undefined || kind === "warp") ? [{ zone, posture, isLanding: kind === "landing" }] : [];
    });
    return routeMarks(hexOnMap(place, map) ?? null, shown, pen, map !== undefined);
  });
}

/** About a hex's centre, clear of what is written there. Past six Forces, they overlap. */
const BERTHS = outline("-31 -33 31 -33 -44 2 44 2 -31 35 31 35", [0, 0], 1);

/** The Forces on this map, each with its hex and its offset from that hex's centre. */
export function berthsOf(forces: Iterable<ForceState>, map: MapId): { force: ForceState; hex: Hex; offset: Point }[] {
  const crowds = new Map<string, number>();
  return [...forces].flatMap((force) => {
    const hex = hexOnMap(force.place, map);
    if (!hex) return [];
    const before = crowds.get(hexName(hex)) ?? 0;
    crowds.set(hexName(hex), before + 1);
    return { force, hex, offset: BERTHS[before % BERTHS.length]! };
  });
}

/** For maps that have no tokens. */
export function forceMarks(forces: readonly ForceState[], map: MapId, { palette }: Pen): Shape[] {
  return berthsOf(forces, map).flatMap(({ force: { faction }, hex, offset }) => {
    const at = shifted(centerOf(hex), ...offset);
    return [
      circle(at, 15, { fill: palette.paper, stroke: factionColour(faction, palette), width: 3 }),
      factionMark(faction, at, 8, palette),
    ];
  });
}
