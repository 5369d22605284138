import type { Action, Source } from "../../shared/protocol.ts";
import { CONST } from "../core/constants.ts";
import { Fault } from "../core/faults.ts";
import { Hooks } from "../core/hooks.ts";
import { notifyError } from "../core/notify.ts";
import { game } from "../core/state.ts";
import { deepClone, expandObject, isEmpty, randomID, type Data } from "../core/utils.ts";
import { effectOf } from "../data/changes.ts";
import type { ClientDocument } from "./document.ts";

export interface Operation extends Data {
  parent?: ClientDocument | null;
}

type DocumentClass = typeof ClientDocument;

function optionsOf(action: Action, { parent, pack, ...options }: Operation): Data {
  if (pack ?? parent?.pack) throw new Error("A system's compendium is locked.");
  return { action, render: true, modifiedTime: Date.now(), ...options, parent: parent ?? null };
}

const stamp = ({ modifiedTime }: Data): Data => ({ modifiedTime, lastModifiedBy: game.userId });

/** Foundry reports invalid data and carries on with the rest of the batch. */
function reportingInvalid<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof Fault)) console.error((error as Error).stack);
    notifyError((error as Error).message);
    return undefined;
  }
}

export function storedDocument(documentName: string, parent: ClientDocument | null | undefined, id: string) {
  return parent ? parent.getEmbeddedDocument(documentName, id) : game.collections.get(documentName)?.get(id);
}

function existing({ documentName }: DocumentClass, { parent }: Operation, id: unknown): ClientDocument {
  const document = storedDocument(documentName, parent, String(id));
  if (!document) throw new Error(`${documentName} [${String(id)}] does not exist.`);
  return document;
}

async function send({ documentName }: DocumentClass, data: Data[], { parent, ...options }: Operation) {
  if (data.length === 0) return [];
  const action = options.action as Action;
  return game.socket.write({ action, documentName, parentUuid: parent?.uuid ?? null, data: data as Source[], options });
}

const hooksAllow = (hook: string, options: Data, ...args: unknown[]): boolean =>
  Boolean(options.noHook) || Hooks.call(hook, ...args, options, game.userId);

export async function requestCreation(Class: DocumentClass, list: Data[], operation: Operation) {
  const options = optionsOf("create", operation);
  const sources: Data[] = [];
  for (const given of list) {
    const data = Class.sourceFrom(given);
    if (!options.keepId) delete data._id;
    const document = reportingInvalid(() => new Class(deepClone(data), { parent: operation.parent, writing: true }));
    if (!document || (await document._preCreate(data, options, game.user)) === false) continue;
    if (!hooksAllow(`preCreate${Class.documentName}`, options, document, data)) continue;
    const source = document.toObject();
    source._id ??= randomID();
    if (source._stats) Object.assign(source._stats, stamp(options), { createdTime: options.modifiedTime });
    if (source.ownership) (source.ownership as Data)[game.userId] ??= CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
    sources.push(source);
  }
  const created = await send(Class, sources, options);
  if (options.renderSheet) for (const document of created) document.sheet.render({ force: true });
  return created;
}

export async function requestUpdate(Class: DocumentClass, updates: Data[], operation: Operation) {
  const options = optionsOf("update", { diff: true, recursive: true, ...operation });
  const sent: Data[] = [];
  for (const update of updates) {
    const document = existing(Class, operation, update._id);
    // The type tells which model migrates the system data.
    const changes = expandObject(update);
    const lent = "system" in changes && !("type" in changes);
    Class.migrateDataSafe(lent ? Object.assign(changes, { type: document.type }) : changes);
    if (lent) delete changes.type;
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!hooksAllow(`preUpdate${Class.documentName}`, options, document, changes)) continue;
    const effect = reportingInvalid(() => effectOf(document, changes, options));
    if (!effect || (options.diff && isEmpty(effect))) continue;
    sent.push({
      ...effect,
      _id: document.id,
      ...(Class.schema.has("_stats") && { _stats: stamp(options) }),
    });
  }
  return send(Class, sent, options);
}

export async function requestDeletion(Class: DocumentClass, ids: string[], operation: Operation) {
  const options = optionsOf("delete", operation);
  const all = operation.parent?.getEmbeddedCollection(Class.documentName) ?? game.collections.get(Class.documentName);
  const sent: Data[] = [];
  for (const _id of options.deleteAll ? [...all!.keys()] : ids) {
    const document = existing(Class, operation, _id);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (hooksAllow(`preDelete${Class.documentName}`, options, document)) sent.push({ _id });
  }
  return send(Class, sent, options);
}
