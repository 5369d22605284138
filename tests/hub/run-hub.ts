import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { BMD, runJson } from "../cli/run-bmd.ts";

export const invite = (db: string, table: string): string => runJson("war", "invite", table, "--db", db).token;

/** Starts `bmd war serve`, which ends with the test. */
export async function runHub(db: string, port = 0) {
  const child = spawn(process.execPath, [BMD, "war", "serve", "--db", db, "--port", `${port}`, "--json"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(child, "exit");
  const stop = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(async () => {
    await stop("SIGKILL");
  });
  const [line] = await once(createInterface(child.stdout), "line");
  const { url } = JSON.parse(line);
  return { url, port: Number(new URL(url).port), stop, freeze: () => child.kill("SIGSTOP") };
}
