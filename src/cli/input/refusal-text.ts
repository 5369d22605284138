import { readFileSync } from "node:fs";
import { join } from "node:path";
import { FileRefusal, type Place } from "../../engine/files/file-refusal.ts";
import { Refusal } from "../../engine/refusal.ts";
import { BadInput } from "../bad-input.ts";
import { SYSTEM_DIR } from "../built-paths.ts";

const MOST_FAULTS = 200;

type Strings = string | undefined | { [key: string]: Strings };

let language: Strings;

/** The same words that Foundry shows, for a key under `BMD.`. */
export function words(path: string, data: Refusal["data"] = {}): string {
  language ??= JSON.parse(readFileSync(join(SYSTEM_DIR, "lang", "en.json"), "utf8"));
  const text = `BMD.${path}`
    .split(".")
    .reduce<Strings>((strings, key) => (typeof strings === "object" ? strings[key] : undefined), language);
  return typeof text === "string" ? text.replace(/\{(\w+)\}/g, (_, name: string) => String(data[name])) : path;
}

/** Turns a refusal into bad input that names the file. */
export function blameRefusal<Result>(file: string, act: () => Result): Result {
  try {
    return act();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new BadInput(`${file}: ${words(`Refusal.${error.code}`, error.data)}`);
  }
}

const inText = ({ line, column }: Place): string => `:${line}:${column}`;

const lettersOf = (column: number): string =>
  column === 0 ? "" : lettersOf(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));

export const inSheet = ({ line, column }: Place): string => `, row ${line}, column ${lettersOf(column)}`;

/** Turns a refused file into a line for each fault: the file, the place and the cause. */
export function blameFile<Result>(file: string, act: () => Result, describePlace = inText): Result {
  try {
    return act();
  } catch (error) {
    if (!(error instanceof FileRefusal)) throw error;
    const lines = error.faults
      .slice(0, MOST_FAULTS)
      .map((fault) => `${file}${describePlace(fault)}: ${words(`Refusal.${fault.cause.code}`, fault.cause.data)}`);
    if (error.faults.length > MOST_FAULTS) lines.push(`…and ${error.faults.length - MOST_FAULTS} more.`);
    throw new BadInput(lines.join("\n"));
  }
}
