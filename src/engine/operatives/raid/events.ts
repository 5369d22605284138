import * as z from "zod";
import { event, id } from "../../war/event-shape.ts";

const count = z.int().min(0);

export const RAID_EVENTS = [
  event("raidFought", { force: id, location: id, isWon: z.boolean(), dead: count, hurt: count, slain: count }),
] as const;

export type RaidEvent = z.infer<(typeof RAID_EVENTS)[number]>;
