import * as z from "zod";
import { defineRequest } from "../actions/channel.ts";

/** The order is checked and carried out in begin.ts, which only a raid loads. */
export const raidRequest = defineRequest({
  name: "raid",
  payload: z.unknown(),
  handle: async (order, context) => (await import("./begin.ts")).beginRaid(order, context),
});
