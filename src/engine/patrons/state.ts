import * as z from "zod";
import { hour, id } from "../war/event-shape.ts";

/** Each is also the id of the lieutenant who pursues it. */
export const AGENDAS = ["conquest", "shadows", "liberation"] as const;
export const GOALS = ["weaken", "take", "behead", "infiltrate", "free"] as const;

export const directiveSchema = z.object({
  directive: id,
  agenda: z.enum(AGENDAS),
  kind: z.enum(GOALS),
  location: id,
  /** In ISC, set aside from the lieutenant's treasury. */
  reward: z.int().min(0).max(1_000_000_000),
  until: hour,
  /** The Force that has taken it on, or blank. */
  force: id,
});

export const PATRON_REGISTERS = {
  /** How far it has moved from where it began, by pair of factions. */
  standings: z.int(),
  /** When it ends, by faction. */
  truces: hour,
  /** What each has gained since the war began, by agenda. */
  lieutenants: z.object({ isc: z.int(), power: z.int() }),
  directives: directiveSchema,
  /** What a lieutenant alone has learned, by agenda and Location. */
  reports: z.object({ influence: z.string(), secLevel: z.int(), hour }),
  /** The id of the user who plays it, by agenda or enemy faction. */
  seats: id,
};

export type Agenda = (typeof AGENDAS)[number];
export type Goal = (typeof GOALS)[number];
export type Directive = z.infer<typeof directiveSchema>;

export const DEALINGS = [
  "funds",
  "relic",
  "thanatos",
  "volunteers",
  "supplies",
  "whispers",
  "gift",
  "truce",
  "incite",
] as const;
export type Dealing = (typeof DEALINGS)[number];

export const PROPHET_ACTS = ["silence", "vision", "gift", "thanatos"] as const;
export type ProphetAct = (typeof PROPHET_ACTS)[number];
