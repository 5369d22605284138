import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectRefusal, runBmd, runJson } from "./run-bmd.ts";
import { scratchFolder } from "./scratch-folder.ts";

const OURS = '{"id": "bmd"}';
const filesIn = (folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).toSorted();

/** Points every platform's usual place into one folder. */
const homeAt = (home) => ({
  HOME: home,
  USERPROFILE: home,
  LOCALAPPDATA: home,
  XDG_DATA_HOME: home,
  FOUNDRY_VTT_DATA_PATH: "",
});
const USUAL = process.platform === "darwin" ? "Library/Application Support/FoundryVTT" : "FoundryVTT";

test.each(["", "Data", "Data/systems"])("copies the whole system when given the folder %j", (given) => {
  const data = scratchFolder({ "Data/systems/other/system.json": "{}" });
  expect(runJson("install", join(data, given)).path).toBe(join(data, "Data/systems/bmd"));
  expect(filesIn(join(data, "Data/systems/bmd"))).toEqual(filesIn("dist/bmd"));
  expect(readdirSync(join(data, "Data/systems"))).toEqual(["bmd", "other"]);
});

test("replaces an older version, leaving none of its files", () => {
  const data = scratchFolder({ "Data/systems/bmd/system.json": OURS, "Data/systems/bmd/old.mjs": "" });
  runJson("install", data);
  expect(filesIn(join(data, "Data/systems/bmd"))).toEqual(filesIn("dist/bmd"));
});

test.each([
  ["another system", { "bmd/system.json": '{"id": "other"}' }, /not a BMD system/],
  ["loose files", { "bmd/notes.txt": "mine" }, /not a BMD system/],
  ["a file", { bmd: "mine" }, /not a BMD system/],
  ["a checkout", { "bmd/system.json": OURS, "bmd/.git/HEAD": "mine" }, /holds source code/],
])("leaves %s alone", (_, files, message) => {
  const data = scratchFolder(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`Data/systems/${name}`, text])),
  );
  const before = filesIn(data);
  expectRefusal(runBmd(["install", data]), message);
  expect(filesIn(data)).toEqual(before);
});

test("leaves a link alone", () => {
  const data = scratchFolder({ "Data/systems/README.txt": "", "work/system.json": OURS });
  symlinkSync(join(data, "work"), join(data, "Data/systems/bmd"), "junction");
  expectRefusal(runBmd(["install", data]), /is a link/);
  expect(readFileSync(join(data, "Data/systems/bmd/system.json"), "utf8")).toBe(OURS);
});

test("refuses a folder that is missing, or is not Foundry's", () => {
  const folder = scratchFolder({ "letter.txt": "" });
  expectRefusal(runBmd(["install", join(folder, "typo")]), /no such folder/);
  expectRefusal(runBmd(["install", folder]), /not a Foundry data folder/);
  expect(filesIn(folder)).toEqual(["letter.txt"]);
});

test("finds the usual folder, and follows it when the data has moved", () => {
  const home = scratchFolder({ [`${USUAL}/Data/systems/README.txt`]: "" });
  runBmd(["install"], homeAt(home));
  expect(existsSync(join(home, USUAL, "Data/systems/bmd/system.json"))).toBe(true);

  const moved = scratchFolder({ "Data/systems/README.txt": "" });
  runBmd(["install"], homeAt(scratchFolder({ [`${USUAL}/Config/options.json`]: JSON.stringify({ dataPath: moved }) })));
  expect(existsSync(join(moved, "Data/systems/bmd/system.json"))).toBe(true);
});

test("says what to do when there is no Foundry", () => {
  expectRefusal(runBmd(["install"], homeAt(scratchFolder())), /bmd install FOLDER/);
});
