import { findEntry, type Entry } from "../stock/stock.ts";
import type { Field } from "./field.ts";
import { nearestName, quoted } from "./names.ts";

export function readEntry<System>(
  field: Field,
  entries: readonly Entry<System>[],
  code = "NotInStock",
  data = {},
): Entry<System> {
  const name = field.text();
  const entry = findEntry(entries, name);
  if (entry) return entry;
  const nearest = nearestName(
    name,
    entries.map((known) => known.name),
  );
  throw field.refusal(code, { name: quoted(name), nearest, ...data });
}

/** A bare name is short for `{ use: NAME }`. */
export function expandName(field: Field): Field {
  return typeof field.value === "string" ? field.withValue({ use: field }) : field;
}
