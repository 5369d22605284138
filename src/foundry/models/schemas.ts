import type * as z from "zod";
import { forceSchema } from "../../engine/forces/force.ts";
import { KIT_SCHEMAS } from "../../engine/operatives/kit/items.ts";
import { operativeSchema } from "../../engine/operatives/operative.ts";
import { shipSchema } from "../../engine/operatives/ship/ship.ts";
import { ITEM_SCHEMAS } from "../../engine/units/equipment.ts";
import { figureSchema } from "../../engine/units/figure.ts";
import { unitSchema } from "../../engine/units/unit.ts";
import { storedSystem } from "../compat.ts";

/** A new type goes here, in foundry-types.d.ts and in system.json. */
export const ACTOR_SCHEMAS = {
  unit: unitSchema,
  figure: figureSchema,
  force: forceSchema,
  operative: operativeSchema,
  ship: shipSchema,
};

export const SCHEMAS = { ...ACTOR_SCHEMAS, ...ITEM_SCHEMAS, ...KIT_SCHEMAS };

export type SystemType = keyof typeof SCHEMAS;
export type SystemData<Type extends SystemType> = z.infer<(typeof SCHEMAS)[Type]>;

export function isSystemType(type: string): type is SystemType {
  return Object.hasOwn(SCHEMAS, type);
}

/** The document's stored data, if it is of this type. It is not a copy: change it through a `Transaction`. */
export function systemOf<Type extends SystemType>(
  document: Actor.Implementation | Item.Implementation | null | undefined,
  type: Type,
): SystemData<Type> | undefined {
  return document?.type === type ? storedSystem(document) : undefined;
}
