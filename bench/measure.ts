import { formatTable } from "../src/cli/output/table.ts";

const ROUNDS = 7;
const ROUND_MS = 120;

export function timeOnce<Result>(job: () => Result): { ms: number; result: Result } {
  const start = performance.now();
  const result = job();
  return { ms: performance.now() - start, result };
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** Milliseconds a call once warm: the median of several rounds, each long enough for the clock not to matter. */
export function timeWarm(job: () => unknown): number {
  const timeCalls = (calls: number): number =>
    timeOnce(() => {
      for (let call = 0; call < calls; call++) job();
    }).ms;
  let calls = 1;
  while (timeCalls(calls) < ROUND_MS) calls *= 2;
  return median(Array.from({ length: ROUNDS }, () => timeCalls(calls) / calls));
}

export const figure = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export function printResults(title: string, rows: (string | number)[][]): void {
  console.log(`\n${title}\n\n${formatTable(rows)}\n`);
}

/** A missed target fails the run. */
export function checkTarget(target: string, measured: string, isMet: boolean): void {
  console.log(`${isMet ? "met   " : "MISSED"} ${target}: ${measured}`);
  if (!isMet) process.exitCode = 1;
}
