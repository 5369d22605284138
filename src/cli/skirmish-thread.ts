import { parentPort, workerData } from "node:worker_threads";
import { runningTallies } from "../engine/operatives/fight/simulation/simulate.ts";

for (const tally of runningTallies(workerData)) parentPort?.postMessage(tally);
