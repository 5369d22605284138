import { spawnSync } from "node:child_process";
import { globSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { basename, join } from "node:path";

const SUFFIX = ".bench.ts";
const subjects = globSync(`*${SUFFIX}`, { cwd: import.meta.dirname }).map((file) => basename(file, SUFFIX));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : subjects.toSorted();

const unknown = chosen.find((subject) => !subjects.includes(subject));
if (unknown) {
  console.error(`There is no subject "${unknown}". The subjects are ${subjects.join(", ")}.`);
  process.exit(2);
}

console.log(
  `Measured with Node ${process.versions.node} on ${process.platform} ${process.arch}, ${availableParallelism()} × ${cpus()[0]?.model}.`,
);
// One process a subject, so that none inherits another's optimised code or garbage.
for (const subject of chosen) {
  const { status } = spawnSync(process.execPath, [join(import.meta.dirname, subject + SUFFIX)], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}
