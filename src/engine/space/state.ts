import * as z from "zod";
import { hexSchema } from "../hex/hex.ts";
import { hour, id } from "../war/event-shape.ts";

export const HAZARDS = ["ionStorm", "debrisField", "warpShear"] as const;
export const ODDITIES = ["derelict", "distressCall", "listeningPost"] as const;
export const ANOMALIES = ["atlanteanVault", "crystalReef", "ghostFleet", "garmNest", "warpConduit"] as const;
/** A patrol comes upon the Force. A picket and an army are met only when the Force goes to them. */
export const FLEETS = ["patrol", "picket", "army"] as const;
const CONTACT_KINDS = [...HAZARDS, ...ODDITIES, ...ANOMALIES, ...FLEETS] as const;

export const contactSchema = z.object({
  force: id,
  kind: z.enum(CONTACT_KINDS),
  hex: hexSchema,
  /** Of a fleet. */
  faction: z.string(),
  ships: z.int().min(0),
  /** The Location that a picket guards, or the army's id. */
  subject: id,
  /** Talk has failed, and the enemy fires first. */
  isHostile: z.boolean(),
  /** The UUID of the battle, once it is joined. */
  battle: z.string(),
});

export const SPACE_REGISTERS = {
  /** The Space Encounter that awaits a decision, by Force. */
  contacts: contactSchema,
  /** When it can next move, by Force. */
  delays: hour,
  /** When a beaten picket is replaced, by Location. */
  beatenPickets: hour,
  /** When they lapse, by Location. */
  landingCodes: hour,
  /** By Location. `due` is when it next loses a SecLevel. */
  blockades: z.object({ force: id, due: hour }),
  /** By hex. */
  spentAnomalies: z.boolean(),
  /** By Force. */
  tunedDrives: z.boolean(),
};

export type Contact = z.infer<typeof contactSchema>;
export type ContactKind = Contact["kind"];

export const ANSWERS = ["brave", "skirt", "probe", "leave", "run", "parley", "codes", "fight"] as const;
export type Answer = (typeof ANSWERS)[number];

export const MANOEUVRES = ["chart", "explore", "engage", "blockade", "lift", "bombard"] as const;
export type Manoeuvre = (typeof MANOEUVRES)[number];
