import { fault } from "../core/faults.ts";
import { deepClone, isPlainObject, type Data } from "../core/utils.ts";
import { checkPart, DataField, type FieldContext } from "./data-field.ts";
import type { DataModel } from "./data-model.ts";
import { StringField } from "./scalar-fields.ts";

export type Schema = Record<string, DataField>;

const mapValues = <In>(object: Record<string, In>, change: (value: In, key: string) => unknown): Data =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** Sets each field's live value on a model, or on the plain object that stands for a nested schema. */
export function initializeFields(target: object, fields: Schema, source: Data, model?: DataModel): void {
  for (const [name, field] of Object.entries(fields)) {
    const value = field.initialize(source[name], model);
    const property = typeof value === "function" ? { get: value as () => unknown } : { value, writable: true };
    Object.defineProperty(target, name, { ...property, configurable: true, enumerable: true });
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  protected override _emptyValue(): unknown {
    return {};
  }

  protected override _cast(value: unknown): unknown {
    return isPlainObject(value) ? value : ((value as Partial<DataModel>).toObject?.() ?? {});
  }

  override initialize(value: unknown, _model?: DataModel): unknown {
    return deepClone(value);
  }
}

export class SchemaField extends ObjectField {
  fields: Schema;

  constructor(fields: Schema, options: Data = {}) {
    super(options);
    this.fields = mapValues(fields, (field, name) => this.adopt(field, name)) as Schema;
  }

  keys = (): string[] => Object.keys(this.fields);
  values = (): DataField[] => Object.values(this.fields);
  entries = (): [string, DataField][] => Object.entries(this.fields);
  has = (name: string): boolean => Object.hasOwn(this.fields, name);
  get = (name: string): DataField | undefined => this.fields[name];

  [Symbol.iterator](): Iterator<DataField> {
    return this.values().values();
  }

  getField(path: string | string[]): DataField | undefined {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.fields[name]?._getField(rest);
  }

  protected override _cleanType(data: Data, context: FieldContext): Data {
    for (const key of Object.keys(data).filter((name) => !this.has(name))) {
      if (context.writing && data[key] !== undefined)
        fault(`"${[this.fieldPath, key].filter(Boolean).join(".")}" is not in the schema, so Foundry would drop it.`);
      delete data[key];
    }
    for (const [name, field] of this.entries()) {
      const value = field.clean(data[name], context);
      if (value !== undefined) data[name] = value;
      else delete data[name];
    }
    return data;
  }

  protected override _validateType(data: Data, context: FieldContext): void {
    for (const [name, field] of this.entries()) checkPart(field, name, data[name], context);
  }

  override migrateSource(source: Data, data: unknown): void {
    if (isPlainObject(data)) for (const [name, field] of this.entries()) field.migrateSource(source, data[name]);
  }

  override initialize(data: unknown, model?: DataModel): unknown {
    if (!data) return data;
    const live = {};
    initializeFields(live, this.fields, data as Data, model);
    return live;
  }

  override toObject(live: unknown): unknown {
    return live && mapValues(this.fields, (field, name) => field.toObject((live as Data)[name]));
  }
}

export class EmbeddedDataField extends SchemaField {
  model: typeof DataModel;

  constructor(model: typeof DataModel, options: Data = {}) {
    super(model.defineSchema(), options);
    this.model = model;
  }

  override migrateSource(_source: Data, data: unknown): void {
    if (isPlainObject(data)) this.model.migrateData(data);
  }

  override initialize(data: unknown, parent?: DataModel): unknown {
    return data && new this.model(data as Data, { parent, clean: true });
  }
}

export class ArrayField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  declare min: number;
  declare max: number;
  element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  protected override _emptyValue(): unknown {
    return [];
  }

  protected override _cast(value: unknown): unknown[] {
    if (Array.isArray(value)) return value;
    if (value instanceof Set) return [...value];
    return isPlainObject(value) ? Object.values(value) : [value];
  }

  protected override _cleanType(list: unknown[], context: FieldContext): unknown[] {
    return list.map((value) => this.element.clean(value, context));
  }

  protected override _validateType(list: unknown[], context: FieldContext): void {
    if (list.length < this.min || list.length > this.max) throw new Error(`may not have ${list.length} elements`);
    list.forEach((value, index) => checkPart(this.element, index, value, context));
  }

  override migrateSource(source: Data, list: unknown): void {
    if (Array.isArray(list)) for (const value of list) this.element.migrateSource(source, value);
  }

  override initialize(list: unknown, model?: DataModel): unknown {
    return Array.isArray(list) ? list.map((value) => this.element.initialize(value, model)) : list;
  }

  override toObject(list: unknown): unknown {
    return list && Array.from(list as Iterable<unknown>, (value) => this.element.toObject(value));
  }

  override _getField(path: string[]): DataField | undefined {
    return path.length === 0 ? this : this.element._getField(path.slice(1));
  }
}

export class SetField extends ArrayField {
  override initialize(list: unknown, model?: DataModel): unknown {
    return list && new Set(super.initialize(list, model) as unknown[]);
  }
}

export class TypedObjectField extends ObjectField {
  element: DataField;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  protected override _cleanType(data: Data, context: FieldContext): Data {
    return mapValues(data, (value) => this.element.clean(value, context));
  }

  protected override _validateType(data: Data, context: FieldContext): void {
    for (const [key, value] of Object.entries(data)) checkPart(this.element, key, value, context);
  }

  override migrateSource(source: Data, data: unknown): void {
    if (isPlainObject(data)) for (const value of Object.values(data)) this.element.migrateSource(source, value);
  }

  override initialize(data: unknown, model?: DataModel): unknown {
    return data && mapValues(data as Data, (value) => this.element.initialize(value, model));
  }

  override toObject(live: unknown): unknown {
    return live && mapValues(live as Data, (value) => this.element.toObject(value));
  }

  override _getField(path: string[]): DataField | undefined {
    return path.length === 0 ? this : this.element._getField(path.slice(1));
  }
}

export class TypedSchemaField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  types: Record<string, SchemaField>;

  constructor(types: Record<string, Schema | SchemaField | typeof DataModel>, options: Data = {}) {
    super(options);
    this.types = mapValues(types, (variant, type) => {
      if (variant instanceof SchemaField) return this.adopt(variant, type);
      if (typeof variant === "function") return this.adopt(new EmbeddedDataField(variant), type);
      const tag = new StringField({ required: true, blank: false, initial: type });
      return this.adopt(new SchemaField({ type: tag, ...variant }), type);
    }) as Record<string, SchemaField>;
  }

  #variantOf(data: unknown): SchemaField | undefined {
    return this.types[(data as { type: string } | undefined)?.type ?? ""];
  }

  protected override _cleanType(data: unknown, context: FieldContext): unknown {
    return this.#variantOf(data)?.clean(data, context) ?? data;
  }

  protected override _validateType(data: Data, context: FieldContext): void {
    const variant = this.#variantOf(data);
    if (!variant) throw new Error("does not have a valid type");
    checkPart(variant, variant.name, data, context);
  }

  override initialize(data: unknown, model?: DataModel): unknown {
    return this.#variantOf(data)?.initialize(data, model) ?? data;
  }

  override toObject(live: unknown): unknown {
    return this.#variantOf(live)?.toObject(live) ?? live;
  }
}
