import * as z from "zod";

export type Shape = z.core.JSONSchema.JSONSchema;
type Field = foundry.data.fields.DataField.Any;

const shapes = new WeakMap<z.ZodType, Shape>();

/** A zod schema as JSON Schema: the one description that data models and form fields both read. */
export function shapeOf(schema: z.ZodType): Shape {
  if (!shapes.has(schema)) shapes.set(schema, z.toJSONSchema(schema, { io: "input" }));
  return shapes.get(schema)!;
}

function partOf(part: unknown): Shape {
  if (typeof part !== "object" || part === null) throw new Error("A stored field needs one definite type");
  return { ...part };
}

export function propertiesOf(shape: Shape): [string, Shape][] {
  return Object.entries(shape.properties ?? {}).map(([key, part]) => [key, partOf(part)]);
}

export function fieldsOf(shape: Shape): Record<string, Field> {
  return Object.fromEntries(propertiesOf(shape).map(([key, part]) => [key, fieldOf(part)]));
}

/** A tagged union, whose tag Foundry requires to be called `type`. */
function unionField(variants: Shape[]): Field {
  const types = variants.map((variant) => {
    const { type: _tag, ...fields } = fieldsOf(variant);
    return [String(partOf(variant.properties?.type).const), fields];
  });
  return new foundry.data.fields.TypedSchemaField(Object.fromEntries(types));
}

function fieldOf(shape: Shape): Field {
  const { fields } = foundry.data;
  const required = { required: true, nullable: false } as const;
  const initial = shape.default ?? shape.const;
  if (shape.oneOf) return unionField(shape.oneOf);
  switch (shape.type) {
    case "boolean":
      return new fields.BooleanField({ initial: initial === true });
    case "integer":
    case "number": {
      const bounds = { min: shape.minimum, max: shape.maximum, integer: shape.type === "integer" };
      return new fields.NumberField({
        ...required,
        ...bounds,
        initial: typeof initial === "number" ? initial : (shape.minimum ?? 0),
      });
    }
    case "string": {
      const choices = shape.enum?.map(String);
      const text = typeof initial === "string" ? initial : (choices?.[0] ?? "");
      return new fields.StringField({ ...required, ...(choices && { choices }), blank: !choices, initial: text });
    }
    case "array":
      return new fields.ArrayField(fieldOf(partOf(shape.items ?? shape.prefixItems?.[0])));
    case "object":
      return shape.properties
        ? new fields.SchemaField(fieldsOf(shape))
        : new fields.TypedObjectField(fieldOf(partOf(shape.additionalProperties)));
    default:
      throw new Error(`No Foundry field holds ${JSON.stringify(shape)}`);
  }
}
