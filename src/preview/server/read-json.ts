import { readFileSync } from "node:fs";
import { z } from "zod";

/** A reason for not starting that the user can put right. */
export class PreviewError extends Error {}

export function readJson<Value>(path: string, schema: z.ZodType<Value>): Value {
  try {
    return schema.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw new PreviewError(`${path} cannot be read, and was left as it is:\n${reason}`);
  }
}
