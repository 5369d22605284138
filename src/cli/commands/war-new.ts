import { idFrom } from "../../engine/dice/dice.ts";
import { generateSector } from "../../engine/sector/generate-sector.ts";
import { openingFacts, revealEvents } from "../../engine/war/learning.ts";
import { warFileOf } from "../../engine/war/war-file.ts";
import { startWar } from "../../engine/war/war.ts";
import { loadRules } from "../input/game-file.ts";
import { entryOf, saveWar, type WarOptions } from "../input/war-file.ts";
import { printReport } from "../output/report.ts";
import { printable } from "../output/table.ts";
import { headingOf, powerTable, statusOf } from "../output/war-report.ts";

export function run(_operand: string, options: WarOptions & { size?: number }): void {
  const rules = loadRules(options.rules);
  const sector = generateSector(options.seed ?? Math.random().toString(36).slice(2, 10), rules, options.size);
  const war = startWar(sector);
  const briefing = revealEvents(war, openingFacts(sector, rules));
  saveWar(options.out, warFileOf(sector, [entryOf(idFrom(`war ${sector.seed}`), options.table, 0, briefing)]));
  printReport(options, statusOf(war), () => [
    headingOf(war),
    powerTable(war),
    printable(`Written to ${options.out}, from the seed ${sector.seed}.`),
  ]);
}
