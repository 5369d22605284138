import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { TERRAINS } from "../../src/engine/sector/location.ts";
import { expectRefusal, runBmd, runJson } from "./run-bmd.ts";
import { scratchFolder } from "./scratch-folder.ts";

const REDWOOD = ["encounter", "examples/redwood.yaml"];

test("an Encounter follows its own dice, and its seed repeats it", () => {
  const rolled = runJson(...REDWOOD, "--zone", "B3", "--seed", "one");
  expect(TERRAINS).toContain(rolled.terrain);
  const [face] = rolled.rolls.type;
  expect(rolled).toMatchObject({ secLevel: 2, type: face <= 4 ? "Dhross" : face <= 7 ? "Wild" : "Terran" });
  expect([rolled.force, rolled.response, rolled.units[0].name].map((text) => typeof text)).toEqual(
    Array(3).fill("string"),
  );
  expect(runJson(...REDWOOD, "--zone", "2,3", "--seed", "one")).toEqual(rolled);
});

test("an assault prints its garrison and draws its battlefield", () => {
  const svg = join(scratchFolder(), "field.svg");
  const { stdout } = runBmd([...REDWOOD, "--zone", "D1", "--assault", "--seed", "one", "--svg", svg]);
  expect(stdout).toMatch(/Redwood D1, SecLevel 4.*Type +Dhross.*Dug-in position.*Dhross (patrol|squad|warband)/s);
  expect(stdout).not.toContain("Encounter.");
  expect(readFileSync(svg, "utf8")).toContain("Heavy cover");
});

test("a Zone that cannot be right is refused", () => {
  expectRefusal(runBmd([...REDWOOD, "--zone", "Z9"]), "off the map");
  expectRefusal(runBmd([...REDWOOD, "--zone", "A1", "--assault"]), "no Influence Center at A1");
  expectRefusal(runBmd(REDWOOD), "--zone");
});
