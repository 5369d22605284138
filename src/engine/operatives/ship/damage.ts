import type { Rules } from "../../rules/rules.ts";
import type { CraftRegion, Ship } from "./ship.ts";

export interface Outline {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/** A craft of size 1 from the side, in metres. Shots, odds and the drawing all read this. */
export const OUTLINES: Record<CraftRegion, Outline> = {
  hull: { left: -1.1, right: 1.6, bottom: 0, top: 1.8 },
  cabin: { left: 1.6, right: 3, bottom: 0, top: 1.4 },
  drive: { left: -3, right: -1.9, bottom: 0.2, top: 1.6 },
  tank: { left: -1.9, right: -1.1, bottom: 0, top: 1.8 },
  gun: { left: -0.4, right: 0.9, bottom: 1.8, top: 2.5 },
};

/** The damage that puts a region out of action. */
export function limitOf(region: CraftRegion, { craft }: Rules): number {
  return region === "hull" ? craft.wreckedAt : craft.disabledAt;
}

export function isDisabled(ship: Ship, region: CraftRegion, rules: Rules): boolean {
  return ship.regions[region].damage >= limitOf(region, rules);
}

export function speedOf(ship: Ship, rules: Rules): number {
  return ship.speed * Math.max(0, 1 - ship.regions.drive.damage / limitOf("drive", rules));
}
