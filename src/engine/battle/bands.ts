import type { Rules } from "../rules/rules.ts";

export type Band = "assault" | "close" | "medium" | "long" | "extreme";

/** The name of a range, for battles without a map. */
export function bandOf(inches: number, { attack, bands }: Rules): Band {
  if (inches <= attack.assaultRange) return "assault";
  return (["close", "medium", "long"] as const).find((band) => inches <= bands[band]) ?? "extreme";
}
