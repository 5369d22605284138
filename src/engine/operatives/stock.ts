import { Refusal } from "../refusal.ts";
import type { Rules } from "../rules/rules.ts";
import { findEntry, type Entry } from "../stock/stock.ts";
import { KIT_TYPES, type KitData, type KitType } from "./kit/items.ts";
import { addItem } from "./kit/loadout.ts";
import type { Operative } from "./operative.ts";

/** The content of `packs/abeceus`, with every reference filled in. It is built as `operatives.json`. */
export interface OperativeStock {
  opWeapon: Entry<KitData<"opWeapon">>[];
  opArmor: Entry<KitData<"opArmor">>[];
  opGear: Entry<KitData<"opGear">>[];
  operatives: Entry<Operative>[];
}

/** Adds this many of a stock item to the operative's kit. */
export function issue(operative: Operative, stock: OperativeStock, name: string, count: number, rules: Rules): void {
  const find = (type: KitType): Entry<object> | undefined => findEntry<object>(stock[type], name);
  const type = KIT_TYPES.find(find);
  if (!type) throw new Refusal("NotInStock", { name });
  for (let issued = 0; issued < count; issued++) addItem(operative, type, find(type)!, rules);
}
