import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { expect } from "vitest";

export const BMD = resolve("dist/cli/bmd.js");

/** Runs the built command, as a user would. */
export function runBmd(args: string[], env: Record<string, string> = {}) {
  return spawnSync(process.execPath, [BMD, ...args], {
    encoding: "utf8",
    env: { ...process.env, ...env },
    timeout: 50_000,
  });
}

export function runJson(...args: string[]) {
  const { status, stdout, stderr } = runBmd([...args, "--json"]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

export function expectRefusal({ status, stdout, stderr }: ReturnType<typeof runBmd>, message: string | RegExp): void {
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at |BMD\.[A-Z]|\{[a-z]+\}/m);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
}
