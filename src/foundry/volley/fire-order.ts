import * as z from "zod";
import { LIMITS } from "../../engine/limits.ts";
import { MODES } from "../../engine/volley/armament.ts";
import { COVERS } from "../../engine/volley/plan.ts";

const modifier = z.int().min(-LIMITS.score).max(LIMITS.score).default(0);

/** As typed: the referee's client reads them. */
export const typedFaces = z.string().max(100_000).default("");

export const fireOrderSchema = z.object({
  /** Actor UUIDs. */
  attackers: z.array(z.string()).min(1).max(100),
  target: z.string(),
  /** The id of the scene that the sender is looking at. */
  scene: z.string().default(""),
  mode: z.enum(MODES).default("standard"),
  /** Left out, the scene decides. */
  cover: z.enum(COVERS).optional(),
  /** In inches. Left out, the scene decides. */
  range: z.number().min(0).max(10_000).optional(),
  /** The referee's: in a battle it needs no turn, no action and no line of sight. */
  overrule: z.boolean().default(false),
  /** A weapon's name, or blank to hold fire, by `weaponKey`. Other figures use their best weapon. */
  weapons: z.record(z.string(), z.string()).default({}),
  accuracyBonus: modifier,
  lethalityBonus: modifier,
  protectionBonus: modifier,
  faces: z.object({ accuracy: typedFaces, lethality: typedFaces }).prefault({}),
});

export type FireOrder = z.infer<typeof fireOrderSchema>;

export const weaponKey = (attackerUuid: string, groupId: string): string => `${attackerUuid} ${groupId}`;
