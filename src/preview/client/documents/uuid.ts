import { game } from "../core/state.ts";
import type { Data } from "../core/utils.ts";
import type { ClientDocument } from "./document.ts";

export function parseUuid(uuid: string) {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const [primaryType = "", primaryId = "", ...embedded] = parts;
  const collection = pack ? game.packs.get(pack) : game.collections.get(primaryType);
  return { uuid, pack, collection, primaryType, primaryId, embedded, type: parts.at(-2), id: parts.at(-1) };
}

function descend(document: ClientDocument | undefined, [name, id, ...rest]: string[]): ClientDocument | null {
  if (!document || !name) return document ?? null;
  return descend(document.getEmbeddedDocument(name, id ?? ""), rest);
}

export function worldDocument(uuid: string): ClientDocument | null {
  const { collection, primaryId, embedded } = parseUuid(uuid);
  return descend(collection?.get(primaryId), embedded);
}

/** A compendium document that has not been loaded gives only its index entry. */
export function fromUuidSync(uuid?: string | null): ClientDocument | Data | null {
  if (!uuid) return null;
  const { pack, primaryId } = parseUuid(uuid);
  return worldDocument(uuid) ?? game.packs.get(pack)?.index.get(primaryId) ?? null;
}

export async function fromUuid(uuid?: string | null): Promise<ClientDocument | null> {
  if (!uuid) return null;
  const { pack, primaryId } = parseUuid(uuid);
  await game.packs.get(pack)?.getDocument(primaryId);
  return worldDocument(uuid);
}
