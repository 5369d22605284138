import * as z from "zod";
import { defineRequest } from "../actions/channel.ts";

/** Its orders are checked and carried out in orders.ts, which only a table with a ship loads. */
export const shipRequest = defineRequest({
  name: "ship",
  payload: z.object({ ship: z.string(), order: z.unknown() }),
  handle: async ({ ship, order }, context) => (await import("./orders.ts")).carryOut(ship, order, context),
});
