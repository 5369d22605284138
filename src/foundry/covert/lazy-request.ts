import * as z from "zod";
import { defineRequest, type Request } from "../actions/channel.ts";
import type { RequestDefinition } from "../actions/request.ts";

/** `seen` is the last entry of the war log that the sender had seen. */
export const seen = z.object({ seen: z.string() });
export const ofForce = seen.extend({ force: z.string() });

/** The same click on the same state of the war happens once. Its rules are loaded when it is first sent. */
export function lazyRequest<Payload extends z.ZodType>(
  name: string,
  payload: Payload,
  load: () => Promise<RequestDefinition<Payload>["handle"]>,
): Request<z.input<Payload>> {
  return defineRequest({
    name,
    payload,
    once: (sent) => JSON.stringify(sent),
    handle: async (sent, context) => (await load())(sent, context),
  });
}
