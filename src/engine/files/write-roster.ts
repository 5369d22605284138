import Papa from "papaparse";
import type { Group, NamedUnit } from "../units/unit.ts";
import type { ItemRecord } from "./equipment-data.ts";
import { writeGroup } from "./figure-data.ts";
import { oneLine } from "./names.ts";
import { COLUMNS, FORMULA, type Part } from "./roster-columns.ts";
import { writeStanding } from "./unit-data.ts";

type Row = Partial<Record<Part, ItemRecord | undefined>>;

/** Without it, Excel reads UTF-8 as the local code page. */
const BYTE_ORDER_MARK = "\uFEFF";

/** The figure's row, then one for each further weapon or piece of gear. */
function rowsOf(unit: ItemRecord, group: Group): Row[] {
  const { values, weapons, armor, gear } = writeGroup(group);
  const figure = { ...values, name: oneLine(group.name) || "?" };
  return Array.from({ length: Math.max(1, weapons.length, gear.length) }, (_, index) => ({
    unit,
    weapon: weapons[index],
    gear: gear[index],
    ...(index === 0 && { figure, armor }),
  }));
}

/** Rows that share a unit's name are read as one unit. */
function claimName(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${wanted} (${copy})`;
  taken.add(name.toLowerCase());
  return name;
}

/** CSV with only the columns that these units need. A roster holds units as mustered: no wounds, and no spent charges. */
export function writeRoster(units: readonly NamedUnit[]): string {
  const taken = new Set<string>();
  const rows = units.flatMap(({ name, unit }) => {
    const standing = { name: claimName(oneLine(name) || "?", taken), ...writeStanding(unit) };
    return unit.groups.filter(({ members }) => members.length > 0).flatMap((group) => rowsOf(standing, group));
  });
  const columns = COLUMNS.filter(({ part, key }) => rows.some((row) => row[part]?.[key] !== undefined));
  const cells = rows.map((row) =>
    columns.map(({ part, key }) => {
      const value = row[part]?.[key] ?? "";
      return Array.isArray(value) ? value.join(", ") : value;
    }),
  );
  const csv = Papa.unparse([columns.map(({ heading }) => heading), ...cells], { escapeFormulae: FORMULA });
  return `${BYTE_ORDER_MARK}${csv}\r\n`;
}
