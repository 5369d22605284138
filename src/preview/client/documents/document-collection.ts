import { Collection } from "../core/collection.ts";
import { CONFIG } from "../core/state.ts";
import type { Data } from "../core/utils.ts";
import type { ClientDocument } from "./document.ts";

export class DocumentCollection<Doc extends ClientDocument = ClientDocument> extends Collection<Doc> {
  documentName: string;
  parent: ClientDocument | null;
  invalidDocumentIds = new Set<string>();
  _source: Data[] = [];

  constructor(documentName: string, parent: ClientDocument | null = null) {
    super();
    this.documentName = documentName;
    this.parent = parent;
  }

  get documentClass(): typeof ClientDocument {
    return CONFIG[this.documentName]!.documentClass;
  }

  get documentsByType(): Record<string, Doc[]> {
    return Object.fromEntries(this.documentClass.TYPES.map((type) => [type, this.filter((doc) => doc.type === type)]));
  }

  /** Brings the documents into line with their sources, and keeps each instance. The caller prepares them. */
  load(sources: Data[]): this {
    const known = new Map(this.entries());
    this._source = sources;
    this.clear();
    for (const source of sources) this.loadOne(source, known.get(source._id as string));
    return this;
  }

  /** As in Foundry, an invalid document stays stored and is hidden. */
  loadOne(source: Data, known?: Doc): void {
    const id = source._id as string;
    const Model = this.documentClass;
    try {
      if (known?._source !== source) Model.checkData(Model.cleanData(Model.migrateDataSafe(source)));
      const context = { parent: this.parent, pack: this.parent?.pack, clean: true, unprepared: true };
      if (known) Object.assign(known, { _source: source })._initialize(context);
      this.set(id, known ?? (new Model(source, context) as Doc));
    } catch (error) {
      if (!this.invalidDocumentIds.has(id)) console.error(`${this.documentName} [${id}] is hidden: ${String(error)}`);
      this.invalidDocumentIds.add(id);
    }
  }

  toObject(): Data[] {
    return this.map((document) => document.toObject());
  }
}

export class EmbeddedCollection<Doc extends ClientDocument = ClientDocument> extends DocumentCollection<Doc> {}
