import * as z from "zod";
import { hexSchema } from "../hex/hex.ts";
import { POSTURES } from "./evasion.ts";

export const rollSchema = z.object({ need: z.int(), face: z.int() });

/** Why a Force stopped where it did: the start of an Encounter. */
export const interruptionSchema = z.object({
  id: z.string(),
  cause: z.enum(["evasion", "hunting", "landing", "meeting", "assault", "report"]),
  /** The UUID of the Force's actor. */
  force: z.string(),
  /** The opposed Force, in a meeting. */
  other: z.string().optional(),
  locationId: z.string(),
  zone: hexSchema,
  posture: z.enum(POSTURES),
  quarry: z.string(),
  hour: z.number(),
  /** The Force's evasion bonus. */
  bonus: z.int(),
  roll: rollSchema.optional(),
  shotDown: z.boolean().optional(),
  /** The d10 that settled whether it was shot down. */
  flakFace: z.int().optional(),
});

export type Interruption = z.infer<typeof interruptionSchema>;
