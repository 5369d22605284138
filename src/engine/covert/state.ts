import * as z from "zod";
import { hour, id } from "../war/event-shape.ts";

export const OPERATION_KINDS = [
  "recon",
  "network",
  "assassination",
  "sabotage",
  "lifeSupport",
  "psyops",
  "terror",
  "recruitment",
  "rescue",
] as const;

/** Worst first. */
export const GRADES = ["disaster", "failure", "success", "triumph"] as const;

export const operationSchema = z.object({
  force: id,
  kind: z.enum(OPERATION_KINDS),
  location: id,
  /** Before SecLevel, which counts as it is on the last day. */
  bonus: z.int(),
  due: hour,
});

export const COVERT_REGISTERS = {
  /** By Force for its own Intel, and by Location for Local Intel, which all the players share. */
  intel: z.int(),
  /** The level of the spy network, by Location. */
  networks: z.int(),
  /** How hard the enemy is looking for agents, by Location. */
  heat: z.int(),
  /** When it ends, by Location. */
  unrest: hour,
  /** By Location and Zone. */
  scouted: z.boolean(),
  /** By Force, which runs one at a time. */
  operations: operationSchema,
};

export type Operation = z.infer<typeof operationSchema>;
export type OperationKind = Operation["kind"];
export type Grade = (typeof GRADES)[number];

/** What Intel buys on a Location. Each has its price at `rules.intel`. */
export const PURCHASES = ["dossier", "centers", "targets", "movements", "landingCodes"] as const;
export type Purchase = (typeof PURCHASES)[number];
