import { existsSync } from "node:fs";
import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import packageJson from "../../package.json" with { type: "json" };
import { systemBundles } from "../../rollup.config.mjs";
import { writeBundle } from "./bundle.ts";
import { checkEntrySize } from "./entry-size.ts";
import { mergeLanguage } from "./language.ts";
import { writeStyles } from "./styles.ts";

const SYSTEM_DIR = "dist/bmd";

const writeJson = (name: string, value: unknown, indent?: number): Promise<void> =>
  writeFile(`${SYSTEM_DIR}/${name}`, `${JSON.stringify(value, null, indent)}\n`);

function has(path: string): boolean {
  if (!existsSync(path)) console.warn(`  ${path} does not exist yet`);
  return existsSync(path);
}
const load = (name: string) => import(`../${name}.ts`);

export async function build(): Promise<void> {
  await rm(SYSTEM_DIR, { recursive: true, force: true });
  await mkdir(`${SYSTEM_DIR}/lang`, { recursive: true });

  if (has("src/foundry/main.ts"))
    for (const bundle of systemBundles(SYSTEM_DIR)) checkEntrySize(await writeBundle(bundle));
  if (has("styles/bmd.scss")) await writeStyles("styles/bmd.scss", `${SYSTEM_DIR}/bmd.css`);
  for (const path of ["templates", "assets", "LICENSE"])
    if (has(path)) await cp(path, `${SYSTEM_DIR}/${path}`, { recursive: true });
  await writeJson("lang/en.json", mergeLanguage("lang/en"), 2);
  if (has("system.json"))
    await writeJson(
      "system.json",
      { ...JSON.parse(await readFile("system.json", "utf8")), version: packageJson.version },
      2,
    );
  if (has("scripts/stock.ts")) await writeJson("stock.json", await (await load("stock")).loadStock());
  if (has("scripts/packs.ts")) await (await load("packs")).buildPacks(SYSTEM_DIR);
  if (has("scripts/demo-world.ts")) await (await load("demo-world")).writeDemoWorld("dist/demo-world.json");
}
