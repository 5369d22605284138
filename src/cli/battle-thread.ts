import { parentPort, workerData } from "node:worker_threads";
import { runningTotals } from "../engine/battle/forecast.ts";

for (const total of runningTotals(workerData)) parentPort?.postMessage(total);
