import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeUnit } from "../src/engine/files/unit-data.ts";
import { writeRoster } from "../src/engine/files/write-roster.ts";
import { figure, median, printResults, timeOnce } from "./measure.ts";
import { attackers, defendersAgainst } from "./peer-job.ts";

const SIZES = [10, 100, 1000];

using scratch = mkdtempDisposableSync(join(tmpdir(), "bmd-bench-"));

function fileOf(name: string, text: string): string {
  writeFileSync(join(scratch.path, name), text);
  return join(scratch.path, name);
}

function volleyFile(attacks: number): string {
  const attacker = writeUnit({ name: "Attackers", unit: attackers(attacks) });
  const defender = writeUnit({ name: "Defenders", unit: defendersAgainst(attacks) });
  return fileOf("volley.json", JSON.stringify({ attacker, defender }));
}

const rosterFile = (rows: number): string =>
  fileOf(
    "roster.csv",
    writeRoster(Array.from({ length: rows }, (_, row) => ({ name: `Squad ${row}`, unit: attackers(10) }))),
  );

const timeNode = (...args: string[]): string =>
  figure(median(Array.from({ length: 5 }, () => timeOnce(() => execFileSync(process.execPath, args)).ms)));
const timeBmd = (...args: string[]): string => timeNode("dist/cli/bmd.js", ...args);

printResults(`The built command from start to exit, in ms by the clock (Node alone takes ${timeNode("--eval", "")})`, [
  ["Attacks, or roster rows", ...SIZES],
  ["bmd attack", ...SIZES.map((size) => timeBmd("attack", volleyFile(size)))],
  ["bmd attack --runs 10000", ...SIZES.map((size) => timeBmd("attack", volleyFile(size), "--runs", "10000"))],
  ["bmd odds", ...SIZES.map((size) => timeBmd("odds", volleyFile(size)))],
  ["bmd import", ...SIZES.map((size) => timeBmd("import", rosterFile(size)))],
]);
