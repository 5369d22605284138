import { seededDice } from "../../engine/dice/dice.ts";
import { rulesWith } from "../../engine/rules/rules.ts";
import { takeHosting } from "../../engine/shared-war/hosting.ts";
import { settle } from "../../engine/shared-war/settle.ts";
import { dated, digestOf, isHeadline } from "../../engine/strategy/digest.ts";
import { runUnattended } from "../../engine/strategy/unattended.ts";
import { applyEvent } from "../../engine/war/apply-event.ts";
import { phraseOf, phraseText } from "../../engine/war/phrases.ts";
import { dayOf, HOURS_IN_DAY } from "../../engine/war/time.ts";
import { loadRules } from "../input/game-file.ts";
import { entryIdFor, entryOf, loadWar, saveWar, type WarOptions } from "../input/war-file.ts";
import { printReport } from "../output/report.ts";
import { printable } from "../output/table.ts";
import { headingOf, powerTable, statusOf, wordingFor } from "../output/war-report.ts";

const MOST_HEADLINES = 20;

export function run(path: string, options: WarOptions & { days: number }): void {
  const { file, war } = loadWar(path);
  const rules = options.rules === undefined ? rulesWith(file.world?.rules ?? {}) : loadRules(options.rules);
  const start = war.hour;
  const id = entryIdFor(file, options, `advance ${options.days}`);
  const events = runUnattended(war, start + options.days * HOURS_IN_DAY, id, rules, seededDice(id));
  for (const event of events) applyEvent(war, event);
  // A table's own file runs on that table's clock. Any other runs the enemy, as its host.
  const home = war.sharing?.home;
  const isAlone = file.entries.every(({ table }) => table === options.table);
  const claim = home === undefined && !isAlone ? takeHosting(settle(file.sector, file.entries), options.table) : [];
  if (events.length > 0) file.entries.push(entryOf(id, home ?? options.table, start, [...claim, ...events]));
  saveWar(options.out, file);

  const wording = wordingFor(war);
  const headlines = dated(start, events).flatMap(({ hour, event }) => {
    const phrase = isHeadline(event) && event.type !== "interrupted" && phraseOf(event);
    return phrase ? { day: dayOf(hour), text: phraseText(phrase, wording) } : [];
  });
  const left = headlines.length - MOST_HEADLINES;
  printReport(options, { ...statusOf(war), headlines }, () => [
    headingOf(war),
    digestOf(events)
      .map((phrase) => phraseText(phrase, wording))
      .join("\n") || "The sector was quiet.",
    [
      ...(left > 0 ? [`(${left} earlier headlines are left out. --json lists them all.)`] : []),
      ...headlines.slice(-MOST_HEADLINES).map(({ day, text }) => printable(`Day ${day}: ${text}`)),
    ].join("\n"),
    powerTable(war),
  ]);
}
