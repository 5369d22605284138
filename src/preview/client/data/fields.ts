export {
  ArrayField,
  EmbeddedDataField,
  ObjectField,
  SchemaField,
  SetField,
  TypedObjectField,
  TypedSchemaField,
} from "./container-fields.ts";
export { DataField } from "./data-field.ts";
export { EmbeddedCollectionField, TypeDataField } from "./document-fields.ts";
export * from "./scalar-fields.ts";
