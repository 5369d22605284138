import { idFrom } from "../dice/dice.ts";
import { LIMITS } from "../limits.ts";
import type { Rules } from "../rules/rules.ts";
import type { Stock } from "../stock/stock.ts";
import { FACTIONS, unitSchema, type Group, type NamedUnit, type Unit } from "../units/unit.ts";
import type { Field, Fields } from "./field.ts";
import { readGroup, writeGroup } from "./figure-data.ts";
import { matchName } from "./names.ts";
import { readScalars, writeScalars, type Scalar } from "./schema-fields.ts";
import { expandName, readEntry } from "./stock-names.ts";

const STANDING = unitSchema.pick({ faction: true, scale: true, resolve: true }).shape;
export const STANDING_KEYS = Object.keys(STANDING);

export const groupId = (unitName: string, index: number): string => idFrom(`${unitName} ${index}`);

export function readStanding(fields: Fields<string>): Record<string, Scalar> {
  const standing = readScalars(fields, STANDING);
  const faction = fields.faction && matchName(fields.faction.text(), FACTIONS);
  return faction ? { ...standing, faction } : standing;
}

export const writeStanding = (unit: Unit): Record<string, Scalar> => writeScalars(unit, STANDING);

function readGroups(figures: Field, unitName: string, stock: Stock, rules: Rules): Group[] {
  let total = 0;
  return figures.list(LIMITS.figuresInUnit).map((figure, index) => {
    const group = readGroup(figure, groupId(unitName, index), stock, rules);
    total += group.members.length;
    if (total > LIMITS.figuresInUnit) throw figure.refusal("UnitTooLarge", { most: LIMITS.figuresInUnit });
    return group;
  });
}

/** A unit as every kind of file writes it. It is scouted unless the file says otherwise. */
export function readUnit(source: Field, stock: Stock, rules: Rules): NamedUnit {
  const fields = expandName(source).record(["name", "use", "figures", "scouted", ...STANDING_KEYS]);
  const base = fields.use && readEntry(fields.use, stock.units);
  const name = fields.name?.text() ?? base?.name ?? source.key;
  const unit = unitSchema.parse({ ...base?.system, ...readStanding(fields), scouted: fields.scouted?.flag() ?? true });
  if (fields.figures) unit.groups = readGroups(fields.figures, name, stock, rules);
  if (unit.groups.length === 0) throw source.refusal("NoFigures", { name }, "key");
  return { name, unit };
}

/** The reverse of `readUnit`. */
export function writeUnit({ name, unit }: NamedUnit): object {
  const figures = unit.groups.map(writeGroup).map(({ values, weapons, armor, gear }) => ({
    ...values,
    ...(weapons.length === 1 && { weapon: weapons[0] }),
    ...(weapons.length > 1 && { weapons }),
    ...(armor && { armor }),
    ...(gear.length > 0 && { gear }),
  }));
  return { name, ...writeStanding(unit), figures };
}
