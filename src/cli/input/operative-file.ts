import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { OperativeStock } from "../../engine/operatives/stock.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import { SYSTEM_DIR } from "../built-paths.ts";
import { loadRules, type GameOptions } from "./game-file.ts";
import { blameFile } from "./refusal-text.ts";
import { readTextFile } from "./text-file.ts";

/** As `readGameFile`, with the Abeceus stock. */
export function readOperativeFile<Content>(
  file: string,
  options: GameOptions,
  read: (text: string, stock: OperativeStock, rules: Rules) => Content,
): Content {
  const rules = loadRules(options.rules);
  const stock: OperativeStock = JSON.parse(readFileSync(join(SYSTEM_DIR, "operatives.json"), "utf8"));
  return blameFile(file, () => read(readTextFile(file), stock, rules));
}
