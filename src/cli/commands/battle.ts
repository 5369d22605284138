import { addForecasts, forecastFrom, positionOf, type Forecast, type Position } from "../../engine/battle/forecast.ts";
import { deploy } from "../../engine/battle/setup.ts";
import { seededDice } from "../../engine/dice/dice.ts";
import { readBattleFile } from "../../engine/files/battle-file.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import { figureCount } from "../../engine/units/unit.ts";
import { BadInput } from "../bad-input.ts";
import { readGameFile, type GameOptions } from "../input/game-file.ts";
import { formatPercent } from "../output/chart.ts";
import { showProgress } from "../output/progress.ts";
import { printReport } from "../output/report.ts";
import { formatTable } from "../output/table.ts";

/** In units of `workOf`: a few minutes. */
const MOST_WORK = 2_000_000_000;
const WORK_IN_BATCH = 400_000;

interface BattleOptions extends GameOptions {
  runs: number;
}

/** Every figure fires, and every unit weighs up the others. */
function workOf({ units }: Position): number {
  return units.reduce((total, unit) => total + figureCount(unit) + (unit.groups.length + 1) * (units.length + 4), 0);
}

function simulate(position: Position, rules: Rules, runs: number, seed: string): Forecast {
  const progress = showProgress(runs);
  const batch = Math.ceil(WORK_IN_BATCH / workOf(position));
  let total = forecastFrom(position, rules, { runs: 0, seed });
  for (let from = 0; from < runs; from += batch) {
    total = addForecasts(total, forecastFrom(position, rules, { runs: Math.min(batch, runs - from), seed, from }));
    progress(total.runs);
  }
  return total;
}

export function run(path: string, options: BattleOptions): void {
  const { setup, rules } = readGameFile(path, options, readBattleFile);
  const { runs, seed = Math.random().toString(36).slice(2, 10) } = options;
  const position = positionOf(deploy(setup, rules, seededDice(seed)));
  const mostRuns = Math.max(1, Math.floor(MOST_WORK / workOf(position)));
  if (runs > mostRuns) throw new BadInput(`${path}: The limit for a battle of this size is --runs ${mostRuns}.`);

  const { sides, draws, rounds } = simulate(position, rules, runs, seed);
  const bySide = (valueOf: (side: Forecast["sides"][number]) => number): Record<string, number> =>
    Object.fromEntries(sides.map((side) => [side.name, valueOf(side)]));
  const result = {
    runs,
    wins: bySide(({ wins }) => wins),
    draws,
    meanRounds: rounds / runs,
    meanFiguresLost: bySide(({ figuresLost }) => figuresLost / runs),
  };
  printReport(options, result, () => [
    formatTable([
      ["Side", "Wins", "Share", "Mean figures lost"],
      ...sides.map(({ name, wins, figuresLost }) => [
        name,
        wins.toLocaleString("en"),
        formatPercent(wins / runs),
        (figuresLost / runs).toFixed(1),
      ]),
    ]),
    `Runs: ${runs.toLocaleString("en")}. Draws: ${draws.toLocaleString("en")}. Mean rounds: ${result.meanRounds.toFixed(1)}.`,
    `Repeat these runs with --seed ${seed}`,
  ]);
}
