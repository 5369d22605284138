import type * as z from "zod";
import { setAt, valueAt } from "../changes/changes.ts";
import { idFrom } from "../dice/dice.ts";
import { SCORES } from "./profile.ts";

type Path = (string | number)[];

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
function gapsInGroups(data: unknown): Path[] {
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

const pathOf = (issue: z.core.$ZodIssue) => issue.path.filter((step) => typeof step !== "symbol");
const asJson = (value: unknown): string => JSON.stringify(value) ?? "";

/** Dropping an element moves those after it, so it comes before any other mending. */
function dropBadElements(issues: readonly z.core.$ZodIssue[], data: object): Repair[] {
  return issues.toReversed().flatMap((issue) => {
    const path = pathOf(issue);
    const value = valueAt(data, path);
    if (typeof path.at(-1) !== "number" || mended(issue, value) !== undefined) return [];
    setAt(data, path, undefined);
    return [{ path: path.join("."), found: asJson(value), used: "" }];
  });
}

/** Mends stored data in place, keeps all that is sound, and says what it did. Keys that are absent stay absent. */
export function repair(schema: z.ZodType, data: object): Repair[] {
  let result = schema.safeParse(data);
  const dropped = dropBadElements(result.error?.issues ?? [], data);
  if (dropped.length > 0) result = schema.safeParse(data);

  const found = new Map<string, { path: Path; value: unknown }>();
  // A mended value can break another bound, as "900" does once it is a number; each round settles one.
  for (let round = 0; result.error && round < 5; round++) {
    for (const issue of result.error.issues.toReversed()) {
      const path = pathOf(issue);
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
  return [
    ...dropped,
    ...[...found].map(([name, { path, value }]) => ({
      path: name,
      found: asJson(value),
      used: asJson(valueAt(sound, path)),
    })),
  ];
}
