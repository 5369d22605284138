import { type Dice, seededDice } from "../dice/dice.ts";
import { D10 } from "../dice/pool.ts";
import { type Hex, hexAt, hexIndex, neighboursOf } from "../hex/hex.ts";
import { FORMAT, LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { Rules } from "../rules/rules.ts";
import { firstTarget } from "./first-target.ts";
import { generateLocation, generateSoftTarget, type Generator, type Setting } from "./generate-location.ts";
import { Namer } from "./names.ts";
import { hexPile, pick } from "./pick.ts";
import { FOCUS_OF, type Sector, type Star, type StarSystem, type SystemStar } from "./sector.ts";

const STAR_TABLE: readonly Star[] = [
  "Yellow",
  "Yellow",
  "Orange",
  "Orange",
  "Red",
  "Red",
  "White",
  "Blue",
  "Blue",
  "Pulsar",
];
const RULERS = ["Yazimfa", "Dhross", "Vessamar", "Council"];
const REALM_WIDTH = 5;
const CLOUD_SIZE = 5;

/** Each square of hexes has one ruler, so that a faction's worlds have neighbours to call on. */
export function settingOf({ name, hex, focus }: SystemStar, seed: string): Setting {
  const realm = Math.floor((hex[0] - 1) / REALM_WIDTH) + 2 * Math.floor((hex[1] - 1) / REALM_WIDTH);
  const ruler = RULERS[(realm + seededDice(seed).roll(RULERS.length)) % RULERS.length]!;
  return { focus, ruler, gasGiant: `${name} Major` };
}

export function generateSystem(id: string, hex: Hex, seed: string, generator: Generator): StarSystem {
  const { dice, namer, rules } = generator;
  const star = pick(STAR_TABLE, dice);
  const system = { id, name: namer.next(), hex, star, focus: FOCUS_OF[star] };
  const setting = settingOf(system, seed);
  const face = dice.roll(D10);
  const { threeLocationsFrom, fourLocationsFrom, fiveLocationsFrom } = rules.sector;
  const length = 2 + [threeLocationsFrom, fourLocationsFrom, fiveLocationsFrom].filter((from) => face >= from).length;
  const locations = Array.from({ length }, (_, index) => generateLocation(`${id}-${index + 1}`, setting, generator));
  return { ...system, locations };
}

/** Uncharted space comes in clouds. It never covers the hex that is kept `clear`. */
function rollUncharted(count: number, size: number, clear: Hex, dice: Dice): Hex[] {
  const covered = new Set<number>();
  const starts = hexPile(size, dice);
  while (covered.size < count && starts.left() > 0) {
    let hex = starts.draw();
    for (let step = 0; step < CLOUD_SIZE && covered.size < count; step++) {
      covered.add(hexIndex(hex, size));
      covered.delete(hexIndex(clear, size));
      hex = pick([hex, ...neighboursOf(hex, size)], dice);
    }
  }
  return [...covered].map((index) => hexAt(index, size));
}

export function emptySector(seed: string, size: number): Sector {
  if (!Number.isInteger(size) || size < 1 || size > LIMITS.sectorSize)
    throw new Refusal("SectorSize", { most: LIMITS.sectorSize });
  const name = new Namer(seededDice(`sector ${seed}`)).next();
  return { format: FORMAT, name, seed, size, anomalies: [], uncharted: [], systems: [] };
}

export function generateSector(seed: string, rules: Rules, size = rules.sector.size): Sector {
  const sector = emptySector(seed, size);
  const dice = seededDice(seed);
  const generator = { dice, rules, namer: new Namer(dice, [sector.name]) };
  // The rules give each count for a hundred hexes.
  const scaled = (count: number): number => Math.round((count * size * size) / 100);
  const scatter = (length: number): Hex[] => {
    const free = hexPile(size, dice);
    return Array.from({ length }, () => free.draw());
  };

  const hexes = scatter(Math.max(1, scaled(rules.sector.systems)));
  sector.systems = hexes.map((hex, index) => generateSystem(`s${index + 1}`, hex, seed, generator));
  sector.anomalies = scatter(scaled(rules.sector.anomalies));
  const home = sector.systems[0]!;
  sector.uncharted = rollUncharted(scaled(rules.sector.uncharted), size, home.hex, dice);
  if (!firstTarget(sector, rules))
    home.locations[0] = generateSoftTarget(home.locations[0]!.id, settingOf(home, seed), generator);
  return sector;
}
