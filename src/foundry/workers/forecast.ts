import { addForecasts, forecastFrom, type Position } from "../../engine/battle/forecast.ts";
import type { Rules } from "../../engine/rules/rules.ts";

export interface ForecastJob {
  position: Position;
  rules: Rules;
  runs: number;
  seed: string;
}

const REPORT_MS = 100;

// It posts the totals so far, again and again, until they hold every run. To cancel it is to terminate it.
addEventListener("message", ({ data: { position, rules, runs, seed } }: MessageEvent<ForecastJob>) => {
  let total = forecastFrom(position, rules, { runs: 0, seed });
  for (let batch = 1; total.runs < runs;) {
    const start = performance.now();
    const share = { runs: Math.min(batch, runs - total.runs), seed, from: total.runs };
    total = addForecasts(total, forecastFrom(position, rules, share));
    postMessage(total);
    if (performance.now() - start < REPORT_MS) batch *= 2;
  }
});
