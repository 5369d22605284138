import * as z from "zod";
import type { Field, Fields } from "./field.ts";

export type Scalar = string | number | boolean;
export type Shape = Record<string, z.ZodDefault>;

function readScalar(field: Field, schema: z.ZodDefault): Scalar {
  const type = schema.unwrap();
  if (type instanceof z.ZodNumber) return field.whole(type.minValue ?? -Infinity, type.maxValue ?? Infinity);
  if (type instanceof z.ZodBoolean) return field.flag();
  if (type instanceof z.ZodEnum) return field.choice(type.options.map(String));
  return field.text();
}

/** The values that the file gives for a schema's keys. Their types and ranges are the schema's own. */
export function readScalars(fields: Fields<string>, shape: Shape): Record<string, Scalar> {
  const values: Record<string, Scalar> = {};
  for (const [key, schema] of Object.entries(shape)) {
    const field = fields[key];
    if (field) values[key] = readScalar(field, schema);
  }
  return values;
}

/** The reverse of `readScalars`. It leaves out a value that is the schema's default, unless its key is in `always`. */
export function writeScalars(source: object, shape: Shape, always: readonly string[] = []): Record<string, Scalar> {
  const values = new Map<string, Scalar>(Object.entries(source));
  return Object.fromEntries(
    Object.entries(shape).flatMap(([key, schema]) => {
      const value = values.get(key);
      return value !== undefined && (always.includes(key) || value !== schema.def.defaultValue) ? [[key, value]] : [];
    }),
  );
}
