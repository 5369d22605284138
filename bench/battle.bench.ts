import { execFileSync } from "node:child_process";
import { checkTarget, figure, median, timeOnce } from "./measure.ts";

const COMMAND = ["dist/cli/bmd.js", "battle", "examples/mirror-battle.yaml", "--runs", "10000"];

const ms = median(Array.from({ length: 5 }, () => timeOnce(() => execFileSync(process.execPath, COMMAND)).ms));
console.log("\n### Battles, by the clock\n");
checkTarget("10,000 runs of the mirror battle, from start to exit, in under 2 s", `${figure(ms)} ms`, ms < 2000);
