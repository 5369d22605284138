import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The id in a folder's manifest, or nothing when the folder holds no readable one. */
export function systemIdIn(folder: string): string | undefined {
  try {
    const { id }: { id?: unknown } = JSON.parse(readFileSync(join(folder, "system.json"), "utf8"));
    return typeof id === "string" && /^[\w-]+$/.test(id) ? id : undefined;
  } catch {
    return undefined;
  }
}
