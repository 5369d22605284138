import { runningTallies, type SimulationJob } from "../../engine/operatives/fight/simulation/simulate.ts";

/** A page could not draw reports any faster. */
const REPORT_MS = 200;

// It posts the tally so far until it holds every run. To cancel it is to terminate it.
addEventListener("message", ({ data: job }: MessageEvent<SimulationJob>) => {
  let due = 0;
  for (const tally of runningTallies(job)) {
    if (tally.runs < job.runs && performance.now() < due) continue;
    postMessage(tally);
    due = performance.now() + REPORT_MS;
  }
});
