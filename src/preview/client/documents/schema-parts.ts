import { game } from "../core/state.ts";
import type { Schema } from "../data/container-fields.ts";
import * as fields from "../data/fields.ts";

export const text = (initial = "") => new fields.StringField({ required: true, initial });
export const number = (initial: number, options = {}) =>
  new fields.NumberField({ required: true, nullable: false, initial, ...options });
export const whole = (initial: number, options = {}) => number(initial, { integer: true, ...options });
export const oneOf = (initial: number, constants: object) => whole(initial, { choices: Object.values(constants) });
export const optionalNumber = (options = {}) => new fields.NumberField({ required: true, ...options });
export const flag = (initial = false) => new fields.BooleanField({ initial });
export const name = () => new fields.StringField({ required: true, blank: false, label: "Name" });
export const id = () => new fields.DocumentIdField();
export const color = (initial: string | null) => new fields.ColorField({ initial });
export const image = (initial: string | null) => new fields.FilePathField({ initial });
export const object = (initial = {}) => new fields.ObjectField({ initial });
export const group = (schema: Schema) => new fields.SchemaField(schema);
export const embedded = (documentName: string) => new fields.EmbeddedCollectionField(documentName);
export const reference = (documentName: string) => new fields.ForeignDocumentField({ documentName });
export const author = () => new fields.ForeignDocumentField({ documentName: "User" }, { initial: () => game.userId });

/** Fields that Foundry has and the table only stores. */
export const stored = (names: string): Schema =>
  Object.fromEntries(names.split(/\s+/).map((key) => [key, new fields.AnyField()]));

export const texture = (src: string | null) =>
  group({
    src: image(src),
    scaleX: number(1),
    scaleY: number(1),
    ...stored("anchorX anchorY offsetX offsetY fit rotation tint alphaThreshold"),
  });

export const basics = (): Schema => ({ _id: id(), flags: object() });

/** What every document in a sidebar directory has. */
export const listed = (): Schema => ({
  ...basics(),
  name: name(),
  folder: reference("Folder"),
  sort: whole(0),
  ownership: object({ default: 0 }),
  _stats: object(),
});

export const typed = (documentName: string, initial?: string): Schema => ({
  type: new fields.StringField({
    required: true,
    initial: () => initial ?? (game.documentTypes[documentName]!.length === 1 ? "base" : undefined),
    choices: () => game.documentTypes[documentName],
  }),
  system: new fields.TypeDataField(documentName),
});
