import * as z from "zod";

export const measure = (initial: number, min: number, max: number) => z.number().min(min).max(max).default(initial);

/** The first choice is the initial one. */
export const choice = <const Choices extends readonly [string, ...string[]]>(choices: Choices) =>
  z.enum(choices).default(choices[0] as never);

/** An object with the same kind of field under each of these keys. */
export function each<Key extends string, Field extends z.ZodDefault>(keys: readonly Key[], field: () => Field) {
  const shape = Object.fromEntries(keys.map((key) => [key, field()])) as Record<Key, Field>;
  return z.object(shape).prefault({} as never);
}
