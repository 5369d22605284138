import * as z from "zod";
import { type Hex, hexName, hexSchema, isOnMap } from "../hex/hex.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { flag, list, text, whole } from "../units/fields.ts";

const LOCATION_CLASSES = ["Planet", "Moon", "Station"] as const;
export const POP_SIZES = ["None", "Low", "Medium", "High", "Vast"] as const;
export const ATMOSPHERES = ["Breathable", "Basic", "Dense", "Thin", "Toxic", "Null"] as const;
export const BIOSPHERES = ["Barren", "Microbial", "Flora", "Fauna", "Megafauna"] as const;
export const GRAVITIES = ["Low", "Balanced", "High"] as const;
export const CLIMATES = ["Calm", "Changeable", "Stormy"] as const;
export const TERRAINS = [
  "Plains",
  "Desert",
  "Hills",
  "Mountains",
  "Forest",
  "Jungle",
  "Swamp",
  "Ice",
  "Craters",
  "Ruins",
  "Urban",
  "Corridors",
] as const;

/** The kinds that the generator makes. A referee may name any other. */
export const CENTER_KINDS = [
  "Population hub",
  "Training camp",
  "Labour camp",
  "Weapons research lab",
  "Gene lab",
  "Hyperplex prison",
  "Quodule mine",
  "Ore mine",
  "Power station",
  "Spaceport",
  "Shipyard",
  "Life support array",
  "Command bunker",
] as const;

export const MOST_SEC_LEVEL = 10;

export const influenceCenterSchema = z.object({
  /** Unique within its Location. */
  id: text(),
  kind: text("Population hub"),
  zone: hexSchema.default((): Hex => [1, 1]),
  /** Its High-Value Target; blank if it has none. */
  target: text(),
  /** The faction that has taken it; blank while the Location's Influence holds it. */
  holder: text(),
});

export const locationSchema = z.object({
  id: text(),
  name: text(),
  class: z.enum(LOCATION_CLASSES).default("Planet"),
  /** The gas giant that a moon circles. */
  orbits: text(),
  /** Its map is this many Zones square. */
  size: whole(6, 1, LIMITS.locationSize),
  /** The faction that owns it. */
  influence: text("Dhross"),
  /** The race that lives there. */
  popType: text("Terran"),
  popSize: z.enum(POP_SIZES).default("Medium"),
  secLevel: whole(1, 0, MOST_SEC_LEVEL),
  atmosphere: z.enum(ATMOSPHERES).default("Breathable"),
  biosphere: z.enum(BIOSPHERES).default("Fauna"),
  gravity: z.enum(GRAVITIES).default("Balanced"),
  climate: z.enum(CLIMATES).default("Calm"),
  /** Replaces the first faces of its Biosphere's terrain table. */
  terrain: z
    .array(z.enum(TERRAINS))
    .max(10)
    .default(() => []),
  garmInvasion: flag(),
  influenceCenters: list(influenceCenterSchema),
});

export type Location = z.infer<typeof locationSchema>;
export type InfluenceCenter = z.infer<typeof influenceCenterSchema>;
export type Terrain = (typeof TERRAINS)[number];
export type Atmosphere = Location["atmosphere"];
export type Biosphere = Location["biosphere"];

export function holderOf(center: InfluenceCenter, location: Pick<Location, "influence">): string {
  return center.holder || location.influence;
}

/** Refuses what the schema cannot see: no Influence Center, one off the map, or two in a Zone. */
export function checkLocation(location: Location): Location {
  const { size, influenceCenters } = location;
  if (influenceCenters.length === 0) throw new Refusal("CenterNeeded");
  const zones = new Set<string>();
  for (const { kind, zone } of influenceCenters) {
    const name = hexName(zone);
    if (!isOnMap(zone, size)) throw new Refusal("CenterOffMap", { kind, zone: name, size });
    if (zones.has(name)) throw new Refusal("ZoneTaken", { zone: name });
    zones.add(name);
  }
  return location;
}
