import type * as z from "zod";
import { setAt, valueAt, type Step } from "../changes/changes.ts";
import { idFrom } from "../dice/dice.ts";
import { SCORES } from "./profile.ts";

export interface Repair {
  path: string;
  /** As JSON; blank when the value was missing or has been dropped. */
  found: string;
  used: string;
}

/** The nearest valid value. `undefined` removes it, so that its initial value applies. */
function mended(issue: z.core.$ZodIssue, found: unknown): unknown {
  if (issue.code === "too_big") return Number(issue.maximum);
  if (issue.code === "too_small") return Number(issue.minimum);
  if (issue.code === "invalid_value")
    return issue.values.find((value) => String(value).toLowerCase() === String(found).trim().toLowerCase());
  if (issue.code !== "invalid_type" || typeof found === "object") return undefined;
  const text = `${found as string}`.trim();
  if (issue.expected === "string") return text;
  if (issue.expected === "boolean") return /^(true|yes|1)$/i.test(text);
  const number = Math.round(Number.parseFloat(text));
  return (issue.expected === "number" || issue.expected === "int") && Number.isFinite(number) ? number : undefined;
}

/** Arrays are always stored whole, so a gap inside one is real and not just absent from a partial update. */
function gapsInGroups(data: unknown): Step[][] {
  const groups = valueAt(data, ["groups"]);
  if (!Array.isArray(groups)) return [];
  const ids = new Set<unknown>();
  return groups.flatMap((group, index) => {
    for (let attempt = 0; !group.id || ids.has(group.id); attempt++) group.id = idFrom(`group ${index} ${attempt}`);
    ids.add(group.id);
    return SCORES.map((score) => ["groups", index, "scores", score]).filter(
      (path) => valueAt(data, path) === undefined,
    );
  });
}

/** Mends stored data in place, keeps all that is sound, and says what it did. Keys that are absent stay absent. */
export function repair(schema: z.ZodType, data: object): Repair[] {
  const found = new Map<string, { path: Step[]; value: unknown }>();
  let result = schema.safeParse(data);
  // A mended value can break another bound, as "900" does once it is a number; each round settles one.
  for (let round = 0; result.error && round < 5; round++) {
    for (const issue of result.error.issues.toReversed()) {
      const path = issue.path.filter((step) => typeof step !== "symbol");
      const value = valueAt(data, path);
      if (!found.has(path.join("."))) found.set(path.join("."), { path, value });
      setAt(data, path, mended(issue, value));
    }
    result = schema.safeParse(data);
  }
  const sound = result.data;
  for (const path of gapsInGroups(data)) {
    if (!found.has(path.join("."))) found.set(path.join("."), { path, value: undefined });
    setAt(data, path.slice(0, -1), valueAt(sound, path.slice(0, -1)));
  }
  return [...found].map(([name, { path, value }]) => ({
    path: name,
    found: JSON.stringify(value) ?? "",
    used:
      typeof path.at(-1) === "number" && valueAt(data, path) !== value
        ? ""
        : (JSON.stringify(valueAt(sound, path)) ?? ""),
  }));
}
