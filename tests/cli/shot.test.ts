import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectRefusal, runBmd, runJson } from "./run-bmd.ts";

const EXAMPLE = "examples/covered-shot.yaml";

test("the preview of the example is within half a point of a million rolled shots, on every key", () => {
  const [exact, rolled] = [runJson("shot", EXAMPLE), runJson("shot", EXAMPLE, "--runs", "1000000", "--seed", "a")].map(
    ({ regions, outcomes, ...totals }) => ({ ...totals, ...regions, ...outcomes }),
  );
  expect(Object.keys(rolled)).toEqual(["runs", ...Object.keys(exact)]);
  expect(exact.hit + exact.cover + exact.miss).toBeCloseTo(1, 6);
  for (const key of Object.keys(exact)) expect(Math.abs(exact[key] - rolled[key]), key).toBeLessThan(0.005);
});

test("people get a chart of outcomes and regions", () => {
  expect(runBmd(["shot", EXAMPLE]).stdout).toMatch(
    /Soldier attacks Veteran at 25 m: Battle rifle[^]*Stopped by cover +\d[^]*Head +\d/,
  );
});

test.each([
  ["shooter: Soldier\ntarget: Veteren\nrange: 5", /shot.yaml:2:9: .*Did you mean “Veteran”/],
  ["shooter: Soldier\ntarget: Soldier\nrange: 5000", /shot.yaml:3:8: The target is beyond/],
  ["shooter: Soldier\ntarget: Combat drone\nrange: 5 m\naim: head", /shot.yaml:4:6: .*The choices are hull, sensor/],
  ["shooter: Soldier\ntarget: Soldier", /missing here: range/],
  [
    "shooter: Soldier\ntarget: { use: Soldier, armor: [Plate carrier, Assault armour] }\nrange: 5",
    /2:\d+: That cannot be worn with Plate carrier/,
  ],
])("bad input names its place and cause: %j", (text, message) => {
  using folder = mkdtempDisposableSync(join(tmpdir(), "bmd-shot-"));
  writeFileSync(join(folder.path, "shot.yaml"), text);
  expectRefusal(runBmd(["shot", join(folder.path, "shot.yaml")]), message);
});
