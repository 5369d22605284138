import { existsSync, realpathSync, renameSync, statSync, writeFileSync } from "node:fs";
import { idFrom } from "../../engine/dice/dice.ts";
import { FORMAT, LIMITS } from "../../engine/limits.ts";
import type { Entry, WarEvent } from "../../engine/war/events.ts";
import { replay } from "../../engine/war/log.ts";
import { readWarFile, type WarFile, writeWarFile } from "../../engine/war/war-file.ts";
import type { War } from "../../engine/war/war.ts";
import { BadInput } from "../bad-input.ts";
import type { GameOptions } from "./game-file.ts";
import { blameRefusal, words } from "./refusal-text.ts";
import { readTextFile } from "./text-file.ts";

export interface WarOptions extends GameOptions {
  out: string;
  table: string;
}

export function readWar(path: string): WarFile {
  return blameRefusal(path, () => readWarFile(readTextFile(path, LIMITS.warFileMegabytes)));
}

export function loadWar(path: string): { file: WarFile; war: War } {
  const file = readWar(path);
  return { file, war: replay(file.sector, file.entries) };
}

/** A file that is already there is replaced in one step, so that a failed write cannot cost the only copy of a war. */
export function saveWar(path: string, file: WarFile): void {
  const text = writeWarFile(file);
  if (Buffer.byteLength(text) > LIMITS.warFileMegabytes * 1_000_000)
    throw new BadInput(`${path}: ${words("Refusal.WarFile.tooLarge", { most: LIMITS.warFileMegabytes })}`);
  if (!existsSync(path) || !statSync(path).isFile()) return writeFileSync(path, text);
  const real = realpathSync(path);
  writeFileSync(`${real}.${process.pid}`, text, { mode: statSync(real).mode });
  renameSync(`${real}.${process.pid}`, real);
}

/** With a seed, the same act on the same war has the same id. Without one, every act has its own. */
export function entryIdFor({ entries }: WarFile, { seed, table }: WarOptions, act: string): string {
  return idFrom(JSON.stringify([seed ?? crypto.randomUUID(), table, entries.at(-1)?.id, act]));
}

export function entryOf(id: string, table: string, hour: number, events: WarEvent[]): Entry {
  return { format: FORMAT, id, table, hour, events };
}
