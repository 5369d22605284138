import { LIMITS } from "../limits.ts";
import type { Rules } from "../rules/rules.ts";
import type { Stock } from "../stock/stock.ts";
import { groupOf } from "../units/figure.ts";
import { profileSchema, SCORES, scoresSchema, TRAITS, type Profile } from "../units/profile.ts";
import type { Group } from "../units/unit.ts";
import {
  readArmor,
  readGear,
  readWeapon,
  writeArmor,
  writeGear,
  writeWeapon,
  type ItemRecord,
} from "./equipment-data.ts";
import type { Field, Fields } from "./field.ts";
import { FILE_LIMITS } from "./file-limits.ts";
import { readScalars, writeScalars } from "./schema-fields.ts";
import { expandName, readEntry } from "./stock-names.ts";

const DETAILS = profileSchema.pick({ role: true, leaderClass: true, infamy: true, capacity: true, cost: true }).shape;

/** The keys of a figure, apart from its name and equipment. */
export const FIGURE_KEYS = ["use", "count", ...SCORES, "traits", ...Object.keys(DETAILS)];
const ALL_KEYS = ["name", ...FIGURE_KEYS, "weapon", "weapons", "armor", "gear", "wounds"];

function readProfile(fields: Fields<string>, base: Profile | undefined, stock: Stock, rules: Rules): Profile {
  const most = FILE_LIMITS.itemsOfOneKind;
  const weapons = fields.weapon ?? fields.weapons;
  const profile = profileSchema.parse({
    ...base,
    ...readScalars(fields, DETAILS),
    scores: { ...(base?.scores ?? rules.terran), ...readScalars(fields, scoresSchema.shape) },
    ...(fields.traits && { traits: fields.traits.words(most).map((trait) => trait.choice(TRAITS)) }),
    ...(weapons && { weapons: weapons.list(most).map((weapon) => readWeapon(weapon, stock)) }),
    ...(fields.armor && { armor: readArmor(fields.armor, stock) }),
    ...(fields.gear && { gear: fields.gear.list(most).map((gear) => readGear(gear, stock)) }),
  });
  // Otherwise the armour of a stock figure would hide a lower Protection that the file asks for.
  if (fields.protection && !fields.armor)
    profile.armor.protection = Math.min(profile.armor.protection, profile.scores.protection);
  return profile;
}

export function readGroup(figure: Field, id: string, stock: Stock, rules: Rules): Group {
  const fields = expandName(figure).record(ALL_KEYS);
  const base = fields.use && readEntry(fields.use, stock.figures);
  const count = fields.count?.whole(1, LIMITS.figuresInUnit) ?? 1;
  const group = groupOf(
    id,
    fields.name?.text() ?? base?.name ?? "",
    readProfile(fields, base?.system, stock, rules),
    count,
  );
  const wounds = fields.wounds?.whole(0, group.scores.hp) ?? 0;
  for (const member of group.members) member.wounds = wounds;
  return group;
}

export interface FigureData {
  values: ItemRecord;
  weapons: ItemRecord[];
  armor: ItemRecord | undefined;
  gear: ItemRecord[];
}

/** Every score is written, since the reader may play with other Terran defaults. Wounds and spent charges are not. */
export function writeGroup(group: Group): FigureData {
  return {
    values: {
      name: group.name,
      count: group.members.length,
      ...writeScalars(group.scores, scoresSchema.shape, SCORES),
      ...(group.traits.length > 0 && { traits: group.traits }),
      ...writeScalars(group, DETAILS),
    },
    weapons: group.weapons.map(writeWeapon),
    armor: writeArmor(group.armor),
    gear: group.gear.map(writeGear),
  };
}
