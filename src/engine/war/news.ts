import { type Hex, hexDistance } from "../hex/hex.ts";
import type { Rules } from "../rules/rules.ts";
import { isPlayersSide } from "./discovery.ts";
import type { War } from "./war.ts";

interface Ear {
  hex: Hex;
  /** In hexes of the sector. */
  range: number;
}

const hexOf = (war: War, location: string): Hex | undefined => war.systems.get(war.homes.get(location) ?? "")?.hex;

function* earsOf(war: War, { news }: Rules): Generator<Ear> {
  for (const { faction, place } of war.forces.values())
    if (isPlayersSide(faction)) yield { hex: place.hex, range: news.forceRange };
  for (const location of war.networks.keys())
    if (war.locations.has(location)) yield { hex: hexOf(war, location)!, range: 0 };
  for (const { id, influence } of war.locations.values())
    if (influence === "Crusaders") yield { hex: hexOf(war, id)!, range: news.locationRange };
  for (const { kind, location, due } of war.works.values())
    if (kind === "outpost" && due === undefined && war.locations.get(location)?.influence === "Crusaders")
      yield { hex: hexOf(war, location)!, range: news.outpostRange };
}

/** Whether word of what happens at a Location reaches the players. */
export function isInEarshot(war: War, location: string, rules: Rules): boolean {
  const there = hexOf(war, location);
  return there !== undefined && earsOf(war, rules).some(({ hex, range }) => hexDistance(hex, there) <= range);
}
