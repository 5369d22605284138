import { COLLECTIONS, EMBEDDED_DOCUMENTS, WORLD_DOCUMENTS } from "./document-kinds.ts";
import { applyChanges, deepClone, type Data } from "./objects.ts";
import type { Source, World, Write } from "./protocol.ts";

/** One step on the way from the world down to a document. */
export interface Link {
  documentName: string;
  source: Data;
}

const withId = (list: unknown, id: unknown): Source | undefined =>
  (list as Source[] | undefined)?.find(({ _id }) => _id === id);

export const baseActorOf = (world: World, token: Data): Source | undefined => withId(world.actors, token.actorId);

/** An unlinked token stores only how its actor differs from the base actor. */
export function actorWithDelta(base: Source, delta: unknown): Source {
  const { _id, items, effects, ...rest } = (delta ?? {}) as Data;
  const overrides = Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== null));
  const actor = applyChanges(deepClone(base), overrides) as Source;
  for (const [key, own] of Object.entries({ items, effects })) {
    const all = [...((actor[key] ?? []) as Source[]), ...deepClone((own ?? []) as Source[])];
    actor[key] = [...new Map(all.map((entry) => [entry._id, entry])).values()].filter((entry) => !entry._tombstone);
  }
  return actor;
}

export function childOf(world: World, parent: Link | undefined, documentName: string, id: string): Source | undefined {
  if (parent?.documentName === "Token" && documentName === "Actor") {
    const base = baseActorOf(world, parent.source);
    return base && actorWithDelta(base, parent.source.delta);
  }
  if (!(parent ? EMBEDDED_DOCUMENTS[parent.documentName] : WORLD_DOCUMENTS)?.includes(documentName))
    throw new Error(`A ${documentName} does not belong in ${parent?.documentName ?? "the world"}.`);
  return withId((parent?.source ?? world)[COLLECTIONS[documentName]!], id);
}

export function chainTo(world: World, uuid: string | null): Link[] {
  const chain: Link[] = [];
  for (const [, documentName, id] of uuid?.matchAll(/(\w+)\.(\w+)/g) ?? []) {
    const source = childOf(world, chain.at(-1), documentName!, id!);
    if (!source) throw new Error(`${uuid} does not exist.`);
    chain.push({ documentName: documentName!, source });
  }
  return chain;
}

const listIn = (holder: Data, documentName: string): Source[] =>
  (holder[COLLECTIONS[documentName]!] ??= []) as Source[];

function put(list: Source[], source: Source): void {
  const index = list.findIndex(({ _id }) => _id === source._id);
  list[index < 0 ? list.length : index] = source;
}

function applyTo(holder: Data, { action, documentName, data }: Write): void {
  const list = listIn(holder, documentName);
  for (const entry of data) {
    if (action === "create") list.push(deepClone(entry));
    else if (action === "update") applyChanges(withId(list, entry._id)!, entry);
    else list.splice(list.indexOf(withId(list, entry._id)!), 1);
  }
}

/** `below` starts at the token's actor, which is a copy. A delta takes each changed item or effect whole. */
function applyToDelta(token: Data, below: Link[], write: Write): void {
  const delta = (token.delta ??= {}) as Data;
  const [actor, child] = below;
  if (!actor) return write.data.forEach(({ _id, ...changes }) => applyChanges(delta, changes));
  applyTo(below.at(-1)!.source, write);
  if (child) return put(listIn(delta, child.documentName), child.source as Source);
  const merged = listIn(actor.source, write.documentName);
  for (const { _id } of write.data)
    put(listIn(delta, write.documentName), withId(merged, _id) ?? { _id, _tombstone: true });
}

/** The server and every client run this on their own copies of the world. */
export function applyWrite(world: World, write: Write): void {
  const chain = chainTo(world, write.parentUuid);
  if (chain[1]?.documentName === "Token") applyToDelta(chain[1].source, chain.slice(2), write);
  else applyTo(chain.at(-1)?.source ?? world, write);
}
