import { runningTotals, type ForecastJob } from "../../engine/battle/forecast.ts";

// It posts the totals so far until they hold every run. To cancel it is to terminate it.
addEventListener("message", ({ data }: MessageEvent<ForecastJob>) => {
  for (const total of runningTotals(data)) postMessage(total);
});
