import * as z from "zod";
import { AGENDAS, GOALS } from "../../engine/patrons/state.ts";

export const iscSchema = z.int().min(1).max(1_000_000);

export const lieutenantOrderSchema = z.discriminatedUnion("act", [
  z.object({ act: z.literal("issue"), kind: z.enum(GOALS), location: z.string(), reward: iscSchema }),
  z.object({ act: z.literal("fund"), force: z.string(), isc: iscSchema }),
  z.object({ act: z.literal("report"), location: z.string() }),
  z.object({ act: z.literal("scheme"), rival: z.enum(AGENDAS) }),
]);

export type LieutenantOrder = z.infer<typeof lieutenantOrderSchema>;
