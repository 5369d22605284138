import { Refusal } from "../refusal.ts";
import {
  armorSchema,
  gearSchema,
  weaponSchema,
  type Armor,
  type Gear,
  type ItemData,
  type Weapon,
} from "../units/equipment.ts";
import type { Figure } from "../units/figure.ts";
import type { Unit } from "../units/unit.ts";

/** A stock entry, shaped like the Foundry document that it becomes. */
export interface Entry<System> {
  name: string;
  img: string;
  system: System;
}

/** The content of `packs/`, with every reference filled in. */
export interface Stock {
  weapons: Entry<ItemData<"weapon">>[];
  armors: Entry<ItemData<"armor">>[];
  gear: Entry<ItemData<"gear">>[];
  figures: Entry<Figure>[];
  units: Entry<Unit>[];
}

/** Names ignore letter case. */
export function findEntry<System>(entries: readonly Entry<System>[], name: string): Entry<System> | undefined {
  const wanted = name.trim().toLowerCase();
  return entries.find((entry) => entry.name.toLowerCase() === wanted);
}

export function entryNamed<System>(entries: readonly Entry<System>[], name: string): Entry<System> {
  const entry = findEntry(entries, name);
  if (!entry) throw new Refusal("NotInStock", { name });
  return entry;
}

type Item = Pick<Entry<object>, "name" | "system">;

// An item, from stock or from a world, as a figure carries it.
export const carriedWeapon = ({ name, system }: Item): Weapon => weaponSchema.parse({ ...system, name });
export const carriedArmor = ({ name, system }: Item): Armor => armorSchema.parse({ ...system, name });
export const carriedGear = ({ name, system }: Item): Gear => gearSchema.parse({ ...system, name });
