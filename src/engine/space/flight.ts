import { D10 } from "../dice/pool.ts";
import { type Hex, sameHex } from "../hex/hex.ts";
import { cheapestPath, directPath } from "../hex/path.ts";
import type { Rules } from "../rules/rules.ts";
import { CRUSADERS } from "../strategy/state.ts";
import { warpHours } from "../travel/transit-time.ts";
import type { Traveller } from "../travel/traveller.ts";
import type { ForceState } from "../war/events.ts";
import { hexFact } from "../war/facts.ts";
import { systemAt, type War } from "../war/war.ts";

export const COURSES = ["direct", "safest"] as const;
export type Course = (typeof COURSES)[number];

export function isUncharted(war: War, hex: Hex): boolean {
  return war.chart.uncharted.some((other) => sameHex(other, hex)) && !war.known.has(hexFact(hex));
}

/** The highest face that brings a Space Encounter. It rests only on what the players can see. */
export function perilOf(war: War, hex: Hex, { space }: Rules): number {
  if (isUncharted(war, hex)) return space.uncharted;
  const system = systemAt(war, hex);
  if (!system) return space.empty;
  const isOurs = war.homes
    .entries()
    .some(([id, home]) => home === system.id && war.locations.get(id)?.influence === CRUSADERS);
  return isOurs ? 0 : space.enemySystem;
}

/** When the Force can next move. */
export const readyAt = (war: War, force: string): number => Math.max(war.hour, war.delays.get(force) ?? 0);

export interface Flight {
  /** Each hex entered. */
  path: Hex[];
  hoursPerWarp: number;
  /** Of at least one Space Encounter. */
  chance: number;
}

/** Small enough only to make the shorter of two equally safe ways the better. */
const TIE_BREAK = 1e-6;

export function planFlight(
  war: War,
  { id, place }: Pick<ForceState, "id" | "place">,
  to: Hex,
  course: Course,
  traveller: Traveller,
  rules: Rules,
): Flight {
  const { size } = war.chart;
  const calm = (hex: Hex): number => Math.max(TIE_BREAK, 1 - perilOf(war, hex, rules) / D10);
  const path = (
    course === "direct"
      ? directPath(place.hex, to, size)
      : cheapestPath([{ hex: place.hex, cost: 0 }], to, size, (hex) => TIE_BREAK - Math.log(calm(hex)))
  ).slice(1);
  const isSwift = traveller.hasSwiftDrives === true || war.tunedDrives.has(id);
  return {
    path,
    hoursPerWarp: isSwift ? rules.transit.vessamarWarp : warpHours(traveller, rules),
    chance: 1 - path.reduce((chance, hex) => chance * calm(hex), 1),
  };
}
