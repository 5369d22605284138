import { readFileSync, statSync } from "node:fs";
import { BadInput } from "../bad-input.ts";

const MAX_MEGABYTES = 2;

export function readTextFile(file: string, megabytes = MAX_MEGABYTES): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new BadInput(`${file}: There is no such file.`);
  if (stats.isDirectory()) throw new BadInput(`${file}: This is a folder. Name a file in it.`);
  if (stats.size > megabytes * 1_000_000) throw new BadInput(`${file}: The file is over the limit of ${megabytes} MB.`);

  const bytes = readFileSync(file);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new BadInput(`${file}: This is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, as "CSV UTF-8").`);
  }
}
