import * as z from "zod";
import { flag, list, text, whole } from "../../units/fields.ts";
import { MATERIALS, type Material } from "../attack/situation.ts";
import { DIFFICULTIES } from "../character/checks.ts";
import { choice, measure } from "../fields.ts";

export const WIDEST_MAP = 5000;
export const coordinate = () => measure(0, -WIDEST_MAP, 2 * WIDEST_MAP);
const difficulty = () => z.enum(DIFFICULTIES).default("routine");

export const MATERIAL_NAMES = Object.keys(MATERIALS) as [Material, ...Material[]];
export const DOORS = ["none", "open", "closed", "locked"] as const;
export const LIGHTS = ["clear", "dim", "dark"] as const;
export const DEVICES = ["alarm", "terminal"] as const;

/** A box along the line from (x1, y1) to (x2, y2), in metres. A wall is a tall, thin one. */
export const coverSchema = z.object({
  id: text(),
  x1: coordinate(),
  y1: coordinate(),
  x2: coordinate(),
  y2: coordinate(),
  thickness: measure(0.2, 0.01, WIDEST_MAP),
  height: measure(3, 0, 100),
  material: choice(MATERIAL_NAMES),
  /** The share of it that has been shot away. At 1 it is gone. */
  wear: measure(0, 0, 1),
  door: choice(DOORS),
  lock: difficulty(),
});
export type Cover = z.infer<typeof coverSchema>;

/** An alarm trips when a foe of its side comes within its radius. A terminal works that side's doors, alarms and cameras. */
export const deviceSchema = z.object({
  id: text(),
  kind: choice(DEVICES),
  x: coordinate(),
  y: coordinate(),
  radius: measure(4, 0, 500),
  side: whole(0, 0, 100),
  difficulty: difficulty(),
  /** Tripped, disarmed or hacked. */
  spent: flag(),
});
export type Device = z.infer<typeof deviceSchema>;

export const cloudSchema = z.object({
  kind: choice(["smoke", "flare", "jamming"]),
  x: coordinate(),
  y: coordinate(),
  radius: measure(5, 0, 100_000),
  /** The last round in which it counts. */
  until: whole(0, 0, 1_000_000),
  side: whole(0, 0, 100),
});
export type Cloud = z.infer<typeof cloudSchema>;

export const mapSchema = z.object({
  width: measure(40, 1, WIDEST_MAP),
  height: measure(30, 1, WIDEST_MAP),
  light: choice(LIGHTS),
  zeroG: flag(),
  cover: list(coverSchema),
  devices: list(deviceSchema),
  clouds: list(cloudSchema),
});
export type FightMap = z.infer<typeof mapSchema>;
