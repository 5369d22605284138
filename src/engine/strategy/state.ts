import * as z from "zod";
import { hexSchema } from "../hex/hex.ts";
import { hour, id } from "../war/event-shape.ts";

export const PURPOSES = ["reinforce", "attack", "hunt", "station"] as const;
/** The referee accepts each move, leaves them all to the faction, or gives its orders. */
export const COMMAND_MODES = ["proposals", "automatic", "manual"] as const;

/** An army's strength is counted in SecLevels. */
export const strength = z.int().min(1).max(1000);

export const voyageSchema = z.object({
  destination: id,
  purpose: z.enum(PURPOSES),
  /** The Force that it hunts. */
  force: id.optional(),
  hour,
  due: hour,
});

const armySchema = z.object({
  id,
  faction: z.string(),
  strength,
  /** The Location that it stands over, or that it last left. */
  location: id,
  hex: hexSchema,
  voyage: voyageSchema.optional(),
});

export const STRATEGY_REGISTERS = {
  armies: armySchema,
  /** By faction. */
  commands: z.enum(COMMAND_MODES),
  /** By Location. */
  alerts: z.object({ level: z.int(), until: hour }),
};

export type Army = z.infer<typeof armySchema>;
