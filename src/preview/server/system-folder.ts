import { existsSync } from "node:fs";
import { cp, mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { z } from "zod";
import { COLLECTIONS, EMBEDDED_DOCUMENTS } from "../shared/document-kinds.ts";
import type { Manifest, PackContents, PackManifest, Source } from "../shared/protocol.ts";
import { PreviewError, readJson } from "./read-json.ts";

const manifestSchema = z.looseObject({
  id: z.string().regex(/^[\w-]+$/),
  title: z.string().min(1),
  packs: z.array(z.looseObject({ name: z.string(), type: z.string(), path: z.string() })).optional(),
});

export function readManifest(systemDir: string): Manifest {
  const path = join(systemDir, "system.json");
  if (!existsSync(path)) throw new PreviewError(`${systemDir} is not a game system: it has no system.json.`);
  return readJson(path, manifestSchema) as unknown as Manifest;
}

/** A record lists only the ids of its embedded documents, which are records of their own. */
function assemble(records: Map<string, Source>, documentName: string, table: string, key: string): Source {
  const source = records.get(`!${table}!${key}`)!;
  for (const child of EMBEDDED_DOCUMENTS[documentName] ?? []) {
    const name = COLLECTIONS[child]!;
    const ids = (source[name] ?? []) as string[];
    source[name] = ids.map((id) => assemble(records, child, `${table}.${name}`, `${key}.${id}`));
  }
  return source;
}

export async function readPack(systemDir: string, { name, path, type }: PackManifest): Promise<PackContents> {
  if (!existsSync(join(systemDir, path))) throw new PreviewError(`The pack "${name}" is missing from ${systemDir}.`);
  // Opening a LevelDB locks and rewrites it, so a copy is opened.
  await using copy = await mkdtempDisposable(join(tmpdir(), "preview-pack-"));
  await cp(join(systemDir, path), copy.path, { recursive: true });
  const database = new ClassicLevel<string, Source>(copy.path, { valueEncoding: "json" });
  const records = new Map(await database.iterator().all());
  await database.close();
  const all = (documentName: string, table = COLLECTIONS[documentName]!): Source[] =>
    [...records]
      .filter(([key]) => key.startsWith(`!${table}!`))
      .map(([, { _id }]) => assemble(records, documentName, table, _id));
  return { documents: all(type), folders: all("Folder") };
}
