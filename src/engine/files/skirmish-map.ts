import { LIMITS } from "../limits.ts";
import type { Point } from "../operatives/body/silhouette.ts";
import { DIFFICULTIES } from "../operatives/character/checks.ts";
import {
  coverSchema,
  deviceSchema,
  DOORS,
  LIGHTS,
  mapSchema,
  MATERIAL_NAMES,
  WIDEST_MAP,
  type Cover,
  type Device,
  type FightMap,
} from "../operatives/fight/map.ts";
import type { Field, Fields } from "./field.ts";
import { readMetres } from "./shot-file.ts";

const MOST_DEVICES = 100;
const THINNEST = 0.01;

type Size = Pick<FightMap, "width" | "height">;

function readPair(field: Field, limits: [number, number]): [number, number] {
  const [first, second, third] = field.words(LIMITS.coverInFight);
  if (!first || !second || third) throw field.refusal("NotPair");
  return [readMetres(first, 0, limits[0]), readMetres(second, 0, limits[1])];
}

/** `[x, y]` or `{ x, y }`, which must be on the map. */
export function readPoint(field: Field, { width, height }: Size): Point {
  if (!field.isRecord) {
    const [x, y] = readPair(field, [width, height]);
    return { x, y };
  }
  const { x, y } = field.record(["x", "y"]);
  return { x: readMetres(x ?? field.missing("x"), 0, width), y: readMetres(y ?? field.missing("y"), 0, height) };
}

const SUBSTANCE = ["height", "material", "door", "lock"] as const;

function substanceOf({ height, material, door, lock }: Fields<(typeof SUBSTANCE)[number]>): Partial<Cover> {
  return {
    height: height && readMetres(height, 0, 100),
    material: material?.choice(MATERIAL_NAMES) ?? (door ? "steel" : "concrete"),
    door: door?.choice(DOORS),
    lock: lock?.choice(DIFFICULTIES),
  };
}

function readBox(field: Field, { width, height }: Size): Partial<Cover> {
  const fields = field.record(["x", "y", ...SUBSTANCE]);
  const [left, right] = readPair(fields.x ?? field.missing("x"), [width, width]);
  const [top, bottom] = readPair(fields.y ?? field.missing("y"), [height, height]);
  if (!fields.height) field.missing("height");
  const y = (top + bottom) / 2;
  return {
    x1: left,
    y1: y,
    x2: right,
    y2: y,
    thickness: Math.max(THINNEST, Math.abs(bottom - top)),
    ...substanceOf(fields),
  };
}

function readWall(field: Field, size: Size): Partial<Cover> {
  const fields = field.record(["from", "to", "thickness", ...SUBSTANCE]);
  const from = readPoint(fields.from ?? field.missing("from"), size);
  const to = readPoint(fields.to ?? field.missing("to"), size);
  const thickness = fields.thickness && readMetres(fields.thickness, THINNEST, 100);
  return { x1: from.x, y1: from.y, x2: to.x, y2: to.y, thickness, ...substanceOf(fields) };
}

function readDevice(field: Field, kind: Device["kind"], size: Size, sides: string[]): Partial<Device> {
  const { at, side, radius, difficulty } = field.record(["at", "side", "radius", "difficulty"]);
  return {
    kind,
    ...readPoint(at ?? field.missing("at"), size),
    side: sides.indexOf((side ?? field.missing("side")).choice(sides)),
    radius: radius && readMetres(radius, 0, 500),
    difficulty: difficulty?.choice(DIFFICULTIES),
  };
}

export function readMap(field: Field, sides: string[]): FightMap {
  const fields = field.record(["width", "height", "light", "zeroG", "cover", "walls", "alarms", "terminals"]);
  const size = {
    width: readMetres(fields.width ?? field.missing("width"), 1, WIDEST_MAP),
    height: readMetres(fields.height ?? field.missing("height"), 1, WIDEST_MAP),
  };
  const boxes = fields.cover?.list(LIMITS.coverInFight).map((box) => readBox(box, size)) ?? [];
  const walls = fields.walls?.list(LIMITS.coverInFight - boxes.length).map((wall) => readWall(wall, size)) ?? [];
  const devices = (["alarm", "terminal"] as const).flatMap(
    (kind) => fields[`${kind}s`]?.list(MOST_DEVICES).map((device) => readDevice(device, kind, size, sides)) ?? [],
  );
  return mapSchema.parse({
    ...size,
    light: fields.light?.choice(LIGHTS),
    zeroG: fields.zeroG?.flag(),
    cover: [...boxes, ...walls].map((cover, index) => coverSchema.parse({ ...cover, id: `c${index}` })),
    devices: devices.map((device, index) => deviceSchema.parse({ ...device, id: `d${index}` })),
  });
}
