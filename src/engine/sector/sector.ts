import * as z from "zod";
import { type Hex, hexSchema } from "../hex/hex.ts";
import { LIMITS } from "../limits.ts";
import { format, list, text, whole } from "../units/fields.ts";
import { type Location, locationSchema } from "./location.ts";

export const FOCUSES = ["Habitability", "Materials", "Energy"] as const;
export const STARS = ["Yellow", "Orange", "Red", "White", "Blue", "Pulsar"] as const;
export type Focus = (typeof FOCUSES)[number];
export type Star = (typeof STARS)[number];

export const FOCUS_OF: Record<Star, Focus> = {
  Yellow: "Habitability",
  Orange: "Habitability",
  Red: "Materials",
  White: "Materials",
  Blue: "Energy",
  Pulsar: "Energy",
};

/** A system without its Locations. */
export const starSchema = z.object({
  id: text(),
  name: text(),
  hex: hexSchema.default((): Hex => [1, 1]),
  star: z.enum(STARS).default("Yellow"),
  focus: z.enum(FOCUSES).default("Habitability"),
});

/** A sector without its systems. */
export const chartSchema = z.object({
  format: format(),
  name: text(),
  seed: text(),
  size: whole(10, 1, LIMITS.sectorSize),
  anomalies: list(hexSchema),
  uncharted: list(hexSchema),
});

const systemSchema = starSchema.extend({ locations: list(locationSchema) });
export const sectorSchema = chartSchema.extend({ systems: list(systemSchema) });

export type SystemStar = z.infer<typeof starSchema>;
export type Chart = z.infer<typeof chartSchema>;
export type StarSystem = z.infer<typeof systemSchema>;
export type Sector = z.infer<typeof sectorSchema>;

export function locationsOf(sector: Pick<Sector, "systems">): Location[] {
  return sector.systems.flatMap((system) => system.locations);
}
