import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";

interface Strings {
  [key: string]: string | Strings;
}

function mergeInto(merged: Strings, strings: Strings, file: string, prefix: string): void {
  for (const [dottedKey, value] of Object.entries(strings)) {
    // Foundry reads "a.b" and { a: { b } } as the same key, so they must collide here too.
    const [key = "", ...rest] = dottedKey.split(".");
    const added = rest.length > 0 ? { [rest.join(".")]: value } : value;
    const present = Object.hasOwn(merged, key) ? merged[key] : undefined;
    if (typeof present === "string" || (present && typeof added === "string")) {
      throw new Error(`${file} defines ${prefix}${key}, which is already defined.`);
    }
    if (typeof added === "string") merged[key] = added;
    else mergeInto((merged[key] = present ?? {}), added, file, `${prefix}${key}.`);
  }
}

/** Joins a folder of language files into the one object that Foundry loads. */
export function mergeLanguage(folder: string): Strings {
  const merged: Strings = {};
  for (const name of globSync("*.json", { cwd: folder }).toSorted()) {
    const file = join(folder, name);
    let strings: Strings;
    try {
      // Unlike JSON.parse, this rejects a key that one file repeats.
      strings = parse(readFileSync(file, "utf8"), { schema: "json" });
    } catch (cause) {
      throw new Error(`${file} cannot be read.`, { cause });
    }
    mergeInto(merged, strings, file, "");
  }
  return merged;
}
