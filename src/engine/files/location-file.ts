import { checkOnMap, type Hex, parseHex } from "../hex/hex.ts";
import { LIMITS } from "../limits.ts";
import {
  CENTER_KINDS,
  checkLocation,
  influenceCenterSchema,
  type InfluenceCenter,
  type Location,
  locationSchema,
  TERRAINS,
} from "../sector/location.ts";
import { FACTIONS } from "../units/unit.ts";
import type { Field } from "./field.ts";
import { matchName } from "./names.ts";
import { readScalars, writeScalars } from "./schema-fields.ts";
import { checkFormat, parseYaml } from "./yaml-file.ts";

const SCALARS = locationSchema.omit({ terrain: true, influenceCenters: true }).shape;
const CENTER_SCALARS = influenceCenterSchema.omit({ zone: true }).shape;
const KEYS = [...Object.keys(locationSchema.shape), "format"];
const CENTER_KEYS = Object.keys(influenceCenterSchema.shape);

/** No default could be right for these. */
const NEEDED = ["size", "influence", "secLevel"];

const spelt = (name: string, known: readonly string[]): string => matchName(name, known) ?? name;
const factionSpelt = (name: string): string => spelt(name, [...FACTIONS, "Terran"]);

function readZone(field: Field, size: number): Hex {
  if (!Array.isArray(field.value)) return field.blame(() => parseHex(field.text(), size));
  const [column, row] = field.list(2);
  if (!column || !row) return field.blame(() => parseHex(column?.text() ?? "", size));
  return field.blame(() => checkOnMap([column.whole(0, 9999), row.whole(0, 9999)], size));
}

function readCenter(field: Field, index: number, size: number): InfluenceCenter {
  const fields = field.record(CENTER_KEYS);
  const zone = readZone(fields.zone ?? field.missing("zone"), size);
  const center = influenceCenterSchema.parse({ id: `c${index + 1}`, ...readScalars(fields, CENTER_SCALARS), zone });
  return { ...center, kind: spelt(center.kind, CENTER_KINDS), holder: factionSpelt(center.holder) };
}

export function readLocationFile(text: string): Location {
  const file = parseYaml(text);
  checkFormat(file);
  const fields = file.record(KEYS);
  const site = locationSchema.parse({ name: "Location", ...readScalars(fields, SCALARS) });
  for (const key of NEEDED) if (!fields[key]?.text()) file.missing(key);
  const centers = fields.influenceCenters ?? file.missing("influenceCenters");
  const location = {
    ...site,
    influence: factionSpelt(site.influence),
    popType: factionSpelt(site.popType),
    terrain: fields.terrain?.words(10).map((terrain) => terrain.choice(TERRAINS)) ?? [],
    influenceCenters: centers
      .list(LIMITS.locationSize ** 2)
      .map((center, index) => readCenter(center, index, site.size)),
  };
  return centers.blame(() => checkLocation(location));
}

const OPTIONAL = new Set(["orbits", "target", "holder"]);
const alwaysOf = (shape: object): string[] => Object.keys(shape).filter((key) => !OPTIONAL.has(key));

/** The data of a Location file. */
export function writeLocation(location: Location): object {
  return {
    ...writeScalars(location, SCALARS, alwaysOf(SCALARS)),
    ...(location.terrain.length > 0 && { terrain: location.terrain }),
    influenceCenters: location.influenceCenters.map((center) => ({
      ...writeScalars(center, CENTER_SCALARS, alwaysOf(CENTER_SCALARS)),
      zone: center.zone,
    })),
  };
}
