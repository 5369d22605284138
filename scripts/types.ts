import { spawnSync } from "node:child_process";
import { globSync } from "node:fs";

// The rollup plugin needs TypeScript 6 as `typescript`, so version 7 is installed under another name.
const TSC = "node_modules/@typescript/native/bin/tsc";

for (const project of ["tsconfig.json", ...globSync("src/**/tsconfig.json").toSorted()]) {
  const { status } = spawnSync(process.execPath, [TSC, "--project", project], { stdio: "inherit" });
  console.log(`${status === 0 ? "ok    " : "FAILED"} ${project}`);
  if (status !== 0) process.exitCode = 1;
}
