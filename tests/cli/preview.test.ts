import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { BMD, expectRefusal, runBmd } from "./run-bmd.ts";
import { scratchFolder } from "./scratch-folder.ts";

async function serve(...args: string[]) {
  const cwd = scratchFolder();
  const child = spawn(process.execPath, [BMD, "preview", "--json", "--port", "0", ...args], { cwd });
  const exit = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await exit;
  });
  const [line] = await Promise.race([once(child.stdout, "data"), once(child.stderr, "data")]);
  expect(String(line)).toMatch(/^\{/);
  return { ...JSON.parse(line), cwd };
}

test("serves the built system with the demo world, at a loopback address", async () => {
  const { url, cwd } = await serve("--generation", "13");
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(url)).text()).toContain('data-generation="13" data-strict="true"');
  expect(await (await fetch(`${url}systems/bmd/system.json`)).json()).toMatchObject({ id: "bmd" });
  const { world } = JSON.parse(readFileSync(join(cwd, ".preview/bmd/world.json"), "utf8"));
  expect(world.actors.map(({ name }) => name)).toContain("First Squad");
});

test("only logs the faults of another system, and refuses a port that is in use", async () => {
  const { url } = await serve("--system", scratchFolder({ "system.json": '{"id":"other","title":"Other"}' }));
  expect(await (await fetch(url)).text()).toContain('data-strict="false"');
  expectRefusal(runBmd(["preview", "--port", new URL(url).port, "--world", scratchFolder()]), /is in use/);
});

test("names what is wrong with a system, a world or a generation", () => {
  expectRefusal(runBmd(["preview", "--system", scratchFolder()]), /has no system\.json/);
  expectRefusal(runBmd(["preview", "--system", scratchFolder({ "system.json": '{"id":"a/b"}' })]), /at id/);
  expectRefusal(runBmd(["preview", "--world", scratchFolder({ "world.json": "{" })]), /world\.json cannot be read/);
  expectRefusal(runBmd(["preview", "--generation", "12"]), /13 to 14/);
});
