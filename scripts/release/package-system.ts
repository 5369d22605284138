import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { zipSync } from "fflate";

const ZIP = "bmd.zip";
const MANIFEST = "system.json";

/** Where Foundry looks for updates, and where it gets this version. */
export interface Addresses {
  manifest?: string;
  download?: string;
}

export function gitHubAddresses(repository: string, version: string): Addresses {
  const releases = `https://github.com/${repository}/releases`;
  return { manifest: `${releases}/latest/download/${MANIFEST}`, download: `${releases}/download/v${version}/${ZIP}` };
}

export function folderAddresses(baseUrl: string): Addresses {
  if (!/^https?:$/.test(URL.parse(baseUrl)?.protocol ?? ""))
    throw new Error(`${baseUrl} is not an http or https address.`);
  const folder = baseUrl.replace(/\/+$/, "");
  return { manifest: `${folder}/${MANIFEST}`, download: `${folder}/${ZIP}` };
}

/** Gives the paths of the zip and the manifest. */
export async function packageSystem(systemDir: string, releaseDir: string, addresses: Addresses): Promise<string[]> {
  const files: Record<string, Uint8Array> = {};
  for (const entry of await readdir(systemDir, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files[relative(systemDir, path).replaceAll(sep, "/")] = await readFile(path);
  }
  const built = JSON.parse(await readFile(join(systemDir, MANIFEST), "utf8"));
  files[MANIFEST] = Buffer.from(`${JSON.stringify({ ...built, ...addresses }, null, 2)}\n`);

  const [zipPath, manifestPath] = [join(releaseDir, ZIP), join(releaseDir, MANIFEST)];
  await mkdir(releaseDir, { recursive: true });
  await writeFile(zipPath, zipSync(files));
  await writeFile(manifestPath, files[MANIFEST]);
  return [zipPath, manifestPath];
}
