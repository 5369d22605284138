import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { warFileOf, writeWarFile } from "../../src/engine/war/war-file.ts";
import { SECTOR, table } from "../engine/shared-war/tables.ts";
import { expectRefusal, runBmd, runJson } from "./run-bmd.ts";
import { scratchFolder } from "./scratch-folder.ts";

function newWar() {
  const folder = scratchFolder();
  const at = (name: string) => join(folder, name);
  const { locations } = runJson("war", "new", "--seed", "terra", "--size", "5", "--out", at("start"));
  const world = locations.find(({ secLevel }) => secLevel >= 3);
  const record = (from, by, change, to) =>
    runJson(
      "war",
      "record",
      at(from),
      "--table",
      by,
      "--location",
      world.name,
      "--sec-change",
      change,
      "--out",
      at(to),
    );
  const merge = (files, to, ...options) => runJson("war", "merge", ...files.map(at), "--out", at(to), ...options);
  return { at, world, record, merge, text: (name) => readFileSync(at(name), "utf8") };
}

test("merging in any order and any grouping writes the same file, in which every table's result counts once", () => {
  const { at, world, record, merge, text } = newWar();
  record("start", "Monday", "-1", "a");
  record("start", "Friday", "-1", "b");
  record("start", "Monday", "-1", "c");
  const { locations, tables } = merge(["a", "b", "c"], "abc");
  expect(locations.find(({ name }) => name === world.name).secLevel).toBe(world.secLevel - 3);
  expect(tables.map((row) => `${row.table} ${row.secLevels}`)).toEqual(["Monday 2", "Friday 1", "bmd 0"]);
  merge(["c", "b"], "cb");
  merge(["cb", "start", "a", "abc", "a"], "again");
  expect(text("again")).toBe(text("abc"));
  expect(runJson("war", "status", at("abc")).locations).toEqual(locations);
});

test("the enemy moves once, however many copies of the war were advanced, and the merged war can go on", () => {
  const { at, merge } = newWar();
  const advance = (from, to, ...options) =>
    runJson("war", "advance", at(from), "--days", "60", "--out", at(to), ...options);
  const forks = [advance("start", "a", "--seed", "1"), advance("start", "b", "--seed", "2")];
  const merged = merge(["a", "b"], "ab");
  expect(forks.map(({ locations }) => locations)).toContainEqual(merged.locations);
  expect([merged.day, merged.collisions.length]).toEqual([60, 1]);
  const { day, locations } = advance("ab", "c", "--table", "Friday", "--seed", "3");
  expect(merge(["c", "start"], "d")).toMatchObject({ day, locations, host: "Friday" });
  expect(day).toBe(120);
});

test("a file from another sector, or a damaged one, is refused and nothing is written", () => {
  const { at, record, text } = newWar();
  record("start", "Monday", "-1", "a");
  runJson("war", "new", "--seed", "other", "--size", "5", "--out", at("other"));
  writeFileSync(at("cut"), text("a").slice(0, -40));
  writeFileSync(at("edited"), text("a").replace('"by":-1', '"by":-2'));
  for (const [file, cause] of [
    ["other", "another war"],
    ["cut", "cut: "],
    ["edited", "has been changed"],
    ["missing", "no such file"],
  ])
    expectRefusal(runBmd(["war", "merge", at("a"), at(file), "--out", at("out")]), cause);
  expect(runBmd(["war", "merge", at("start"), at("a"), "--dry-run"]).stdout).toMatch(/\d → .*Nothing was written/s);
  expect(existsSync(at("out"))).toBe(false);
});

test("a table's notes stay out of a merge unless it is named, and its own file is not overwritten without them", () => {
  const own = table("Monday");
  own.append([{ type: "noted", text: "MARKER", isPublic: false }]);
  const folder = scratchFolder({ own: writeWarFile(warFileOf(SECTOR, own.entries)) });
  const [mine, out] = [join(folder, "own"), join(folder, "out")];
  runJson("war", "merge", mine, "--out", out);
  expect(readFileSync(out, "utf8")).not.toContain("MARKER");
  expectRefusal(runBmd(["war", "merge", mine, out, "--out", mine]), '--table "Monday"');
  runJson("war", "merge", out, mine, "--out", mine, "--table", "Monday");
  expect(readFileSync(mine, "utf8")).toContain("MARKER");
});
