import { globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { readSkirmishFile, type Scenario, type Skirmish } from "../src/engine/files/skirmish-file.ts";
import type { OperativeStock } from "../src/engine/operatives/stock.ts";
import { DEFAULT_RULES } from "../src/engine/rules/rules.ts";

const EXAMPLES = join(import.meta.dirname, "../examples");

/** `path` is under `examples`. */
export function loadSkirmish(path: string, stock: OperativeStock): Skirmish {
  return readSkirmishFile(readFileSync(join(EXAMPLES, path), "utf8"), stock, DEFAULT_RULES);
}

export function loadScenarios(stock: OperativeStock): Scenario[] {
  return globSync("scenarios/*.yaml", { cwd: EXAMPLES })
    .toSorted()
    .map((path) => ({ id: basename(path, ".yaml"), ...loadSkirmish(path, stock) }));
}
