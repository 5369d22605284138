import { COLLECTIONS } from "../../shared/document-kinds.ts";
import { createDialog, deleteDialog } from "../applications/document-dialogs.ts";
import { DocumentSheetConfig } from "../applications/sheet-config.ts";
import { game, generation } from "../core/state.ts";
import { getProperty, type Data } from "../core/utils.ts";
import { ForcedDeletion } from "../data/operators.ts";
import { BaseDocument } from "./base-document.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { requestCreation, requestDeletion, requestUpdate, type Operation } from "./requests.ts";
import type { User } from "./user.ts";
import { fromUuid } from "./uuid.ts";

interface App {
  render(options?: unknown): unknown;
  close(): unknown;
}

const classOf = (document: ClientDocument) => document.constructor as typeof ClientDocument;

export class ClientDocument extends BaseDocument {
  static createDocuments(data: Data[] = [], operation: Operation = {}): Promise<ClientDocument[]> {
    return requestCreation(this.implementation, data, operation);
  }

  static updateDocuments(updates: Data[] = [], operation: Operation = {}): Promise<ClientDocument[]> {
    return requestUpdate(this.implementation, updates, operation);
  }

  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<ClientDocument[]> {
    return requestDeletion(this.implementation, ids, operation);
  }

  static async create(data: Data | Data[], operation?: Operation) {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  static createDialog(data?: Data, createOptions?: Data, options?: Data): Promise<unknown> {
    return createDialog(this.implementation as never, data, createOptions, options);
  }

  static async fromDropData({ uuid, data }: { uuid?: string; data?: Data }): Promise<ClientDocument> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (!document) throw new Error(`Found no ${this.documentName} at ${uuid}.`);
    return document;
  }

  declare apps: Record<string, App>;
  declare _sheet: App | undefined;

  get collection() {
    return this.parent?.getEmbeddedCollection(this.documentName) ?? game.collections.get(this.documentName);
  }

  get sheet(): App {
    const Sheet = DocumentSheetConfig.getSheetClassFor(this) as unknown as new (options: Data) => App;
    return (this._sheet ??= new Sheet({ document: this }));
  }

  async update(changes: Data = {}, operation?: Operation): Promise<ClientDocument | undefined> {
    const { parent, pack } = this;
    return (await classOf(this).updateDocuments([{ ...changes, _id: this.id }], { ...operation, parent, pack }))[0];
  }

  async delete(operation?: Operation): Promise<ClientDocument | undefined> {
    return (await classOf(this).deleteDocuments([this.id], { ...operation, parent: this.parent, pack: this.pack }))[0];
  }

  override clone(changes: Data = {}, { save, keepId, ...context }: Data = {}) {
    const copy = super.clone({ ...changes, ...(!keepId && { _id: null }) }, { ...context, pack: this.pack } as Data);
    return save ? classOf(this).create(copy as Data, { parent: this.parent, keepId }) : copy;
  }

  getEmbeddedCollection(name: string): DocumentCollection {
    const key = COLLECTIONS[name] ?? name;
    if (!(key in classOf(this).hierarchy)) throw new Error(`A ${this.documentName} holds no ${name} documents.`);
    return this[key] as DocumentCollection;
  }

  getEmbeddedDocument(name: string, id: string): ClientDocument | undefined {
    return this.getEmbeddedCollection(name).get(id);
  }

  createEmbeddedDocuments(name: string, data: Data[], operation?: Operation): Promise<ClientDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...operation, parent: this });
  }

  updateEmbeddedDocuments(name: string, updates: Data[], operation?: Operation): Promise<ClientDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...operation, parent: this });
  }

  deleteEmbeddedDocuments(name: string, ids: string[], operation?: Operation): Promise<ClientDocument[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...operation, parent: this });
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this, flagPath(scope, key));
  }

  setFlag(scope: string, key: string, value: unknown) {
    return this.update({ [flagPath(scope, key)]: value });
  }

  unsetFlag(scope: string, key: string) {
    const path = flagPath(scope, key);
    return this.update(
      generation >= 14 ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null },
    );
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) app.render({ ...context, force });
  }

  deleteDialog(): Promise<unknown> {
    return deleteDialog(this as never);
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return this.typeModel?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return this.typeModel?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    return this.typeModel?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    this.typeModel?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    this.typeModel?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    this.typeModel?._onDelete(options, userId);
  }
}

function flagPath(scope: string, key: string): string {
  if (!["core", "world", game.system.id].includes(scope)) throw new Error(`Flag scope "${scope}" is not valid.`);
  return `flags.${scope}.${key}`;
}
