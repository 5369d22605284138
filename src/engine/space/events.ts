import * as z from "zod";
import { hexSchema } from "../hex/hex.ts";
import { event, hour, id } from "../war/event-shape.ts";
import { contactSchema } from "./state.ts";

const kind = contactSchema.shape.kind;
const ENDINGS = ["brave", "skirt", "probe", "leave", "run", "parley", "codes", "failed", "won", "lost"] as const;

export const SPACE_EVENTS = [
  event("contactMade", contactSchema.shape),
  event("spaceTested", { force: id, need: z.int(), face: z.int() }),
  /** Its words are at `BMD.War.event.contactEnded.<outcome>`. */
  event("contactEnded", { force: id, kind, outcome: z.enum(ENDINGS) }),
  event("delayed", { force: id, until: hour }),
  event("anomalySpent", { hex: hexSchema }),
  event("driveTuned", { force: id }),
  event("picketBeaten", { location: id, until: hour }),
  event("codesBought", { force: id, location: id, until: hour }),
  event("blockadeKept", { force: id, location: id, due: hour }),
  event("blockadeLifted", { force: id, location: id }),
  event("bombarded", { force: id, location: id, faces: z.string(), hits: z.int() }),
] as const;

export type SpaceEvent = z.infer<(typeof SPACE_EVENTS)[number]>;
