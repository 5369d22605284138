import { CONFIG } from "../core/state.ts";
import { deepClone, isPlainObject, randomID, type Data } from "../core/utils.ts";
import type { ClientDocument } from "../documents/document.ts";
import { EmbeddedCollection } from "../documents/document-collection.ts";
import { ObjectField } from "./container-fields.ts";
import { DataField, type FieldContext } from "./data-field.ts";
import type { DataModel } from "./data-model.ts";

/** The `system` field, whose schema depends on the document's type. */
export class TypeDataField extends ObjectField {
  documentName: string;

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  getModelForType(type: unknown): typeof DataModel | undefined {
    return CONFIG[this.documentName]!.dataModels[String(type)];
  }

  protected override _cleanType(data: Data, { source, writing }: FieldContext): Data {
    return this.getModelForType(source?.type)?.cleanData(data, { writing }) ?? data;
  }

  protected override _validateType(data: Data, { source }: FieldContext): void {
    this.getModelForType(source?.type)?.checkData(data);
  }

  override migrateSource(source: Data, data: unknown): void {
    if (isPlainObject(data)) this.getModelForType(source.type)?.migrateDataSafe(data);
  }

  override initialize(data: unknown, parent: DataModel): unknown {
    const Model = this.getModelForType(parent._source.type);
    return Model ? new Model(data as Data, { parent, clean: true }) : deepClone(data);
  }

  override toObject(live: unknown): unknown {
    return isPlainObject(live) ? deepClone(live) : (live as DataModel).toObject(false);
  }
}

/** Each embedded document cleans and checks itself as it loads, so that a bad one spoils only itself. */
export class EmbeddedCollectionField extends DataField {
  documentName: string;

  constructor(documentName: string) {
    super({ required: true, initial: [] });
    this.documentName = documentName;
  }

  protected override _cleanType(list: Iterable<Data>, { writing }: FieldContext): unknown {
    if (!writing && Array.isArray(list) && list.every((entry) => isPlainObject(entry) && entry._id)) return list;
    const { documentClass } = CONFIG[this.documentName]!;
    return Array.from(list, (entry) => {
      const source = documentClass.sourceFrom(entry);
      source._id ??= randomID();
      if (writing) documentClass.checkData(documentClass.cleanData(documentClass.migrateDataSafe(source), { writing }));
      return source;
    });
  }

  override initialize(list: unknown, parent: ClientDocument): unknown {
    const collection = (parent[this.name] ?? new EmbeddedCollection(this.documentName, parent)) as EmbeddedCollection;
    return collection.load(list as Data[]);
  }

  override toObject(collection: EmbeddedCollection): unknown {
    return collection.map((document) => document.toObject(false));
  }
}
