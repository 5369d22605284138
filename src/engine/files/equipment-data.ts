import type { Entry, Stock } from "../stock/stock.ts";
import { armorSchema, gearSchema, weaponSchema, type Armor, type Gear, type Weapon } from "../units/equipment.ts";
import type { Field, Fields } from "./field.ts";
import { readKeywords, writeKeywords } from "./keywords.ts";
import { readScalars, writeScalars, type Scalar, type Shape } from "./schema-fields.ts";
import { expandName, readEntry } from "./stock-names.ts";

export type ItemRecord = Record<string, Scalar | string[]>;

interface Kind {
  shape: Shape;
  /** An item that gives these stands alone. Any other is looked up in stock by its name. */
  essentials: string[];
  keys: string[];
}

const kindOf = (shape: Shape, essentials: string[], ...others: string[]): Kind => ({
  shape,
  essentials,
  keys: [...Object.keys(shape), ...others],
});

export const EQUIPMENT = {
  weapon: kindOf(weaponSchema.omit({ keywords: true, spent: true }).shape, ["coverage", "lethality"], "keywords"),
  armor: kindOf(armorSchema.shape, ["protection"]),
  gear: kindOf(gearSchema.omit({ spent: true }).shape, ["effect"]),
};

function baseOf(
  item: Field,
  fields: Fields<string>,
  { essentials }: Kind,
  entries: readonly Entry<object>[],
): Entry<object> | undefined {
  if (fields.use) return readEntry(fields.use, entries);
  const needed = essentials.filter((key) => !fields[key]).join(", ");
  if (!needed) return undefined;
  return readEntry(fields.name ?? item.missing(needed), entries, "NotInStockOrComplete", { needed });
}

function readItem(item: Field, kind: Kind, entries: readonly Entry<object>[]): object {
  const fields = expandName(item).record([...kind.keys, "use"]);
  const base = baseOf(item, fields, kind, entries);
  return {
    ...base?.system,
    name: base?.name,
    ...readScalars(fields, kind.shape),
    // A name that only served to find the entry takes the entry's letter case.
    ...(base && !fields.use && { name: base.name }),
    ...(fields.keywords && { keywords: readKeywords(fields.keywords) }),
  };
}

export const readWeapon = (item: Field, stock: Stock): Weapon =>
  weaponSchema.parse(readItem(item, EQUIPMENT.weapon, stock.weapons));
export const readArmor = (item: Field, stock: Stock): Armor =>
  armorSchema.parse(readItem(item, EQUIPMENT.armor, stock.armors));
export const readGear = (item: Field, stock: Stock): Gear =>
  gearSchema.parse(readItem(item, EQUIPMENT.gear, stock.gear));

export function writeWeapon(weapon: Weapon): ItemRecord {
  const keywords = writeKeywords(weapon.keywords);
  const { shape, essentials } = EQUIPMENT.weapon;
  return { ...writeScalars(weapon, shape, [...essentials, "range"]), ...(keywords.length > 0 && { keywords }) };
}

/** Nothing, for a figure that wears none. */
export function writeArmor(armor: Armor): ItemRecord | undefined {
  const { shape, essentials } = EQUIPMENT.armor;
  return Object.keys(writeScalars(armor, shape)).length > 0 ? writeScalars(armor, shape, essentials) : undefined;
}

export function writeGear(gear: Gear): ItemRecord {
  return writeScalars(gear, EQUIPMENT.gear.shape, EQUIPMENT.gear.essentials);
}
