import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Place } from "../../engine/files/file-refusal.ts";
import { readRuleOverrides } from "../../engine/files/rule-overrides.ts";
import { DEFAULT_RULES, rulesWith, type Rules } from "../../engine/rules/rules.ts";
import type { Stock } from "../../engine/stock/stock.ts";
import { SYSTEM_DIR } from "../built-paths.ts";
import type { OutputOptions } from "../output/report.ts";
import { blameFile } from "./refusal-text.ts";
import { readTextFile } from "./text-file.ts";

export interface GameOptions extends OutputOptions {
  seed?: string;
  rules?: string;
}

export function loadRules(file: string | undefined): Rules {
  return file === undefined ? DEFAULT_RULES : blameFile(file, () => rulesWith(readRuleOverrides(readTextFile(file))));
}

/** Reads a file with one of the engine's readers, under the user's house rules. */
export function readGameFile<Content>(
  file: string,
  options: GameOptions,
  read: (text: string, stock: Stock, rules: Rules) => Content,
  describePlace?: (place: Place) => string,
): Content {
  const rules = loadRules(options.rules);
  const stock: Stock = JSON.parse(readFileSync(join(SYSTEM_DIR, "stock.json"), "utf8"));
  return blameFile(file, () => read(readTextFile(file), stock, rules), describePlace);
}
