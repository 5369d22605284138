import type { OutputChunk } from "rollup";

type Chunk = Pick<OutputChunk, "fileName" | "isEntry" | "imports" | "code">;

const ENTRY_LIMIT_KB = 600;

/** Every player loads the entry and its static imports before the game opens. Returns their size in KB. */
export function checkEntrySize(chunks: Chunk[]): number {
  const loaded = new Set(chunks.filter((chunk) => chunk.isEntry));
  let bytes = 0;
  for (const chunk of loaded) {
    bytes += Buffer.byteLength(chunk.code);
    for (const other of chunks) if (chunk.imports.includes(other.fileName)) loaded.add(other);
  }
  const kilobytes = Math.ceil(bytes / 1000);
  if (kilobytes > ENTRY_LIMIT_KB) {
    throw new Error(
      `The entry script loads ${kilobytes} KB, and the limit is ${ENTRY_LIMIT_KB}. Load a heavy part with import().`,
    );
  }
  return kilobytes;
}
