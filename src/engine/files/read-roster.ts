import { LIMITS } from "../limits.ts";
import type { Rules } from "../rules/rules.ts";
import type { Stock } from "../stock/stock.ts";
import { unitSchema, type Group, type NamedUnit } from "../units/unit.ts";
import { readGear, readWeapon } from "./equipment-data.ts";
import type { Field, Fields } from "./field.ts";
import { readGroup } from "./figure-data.ts";
import { FILE_LIMITS } from "./file-limits.ts";
import { readAll } from "./file-refusal.ts";
import { quoted } from "./names.ts";
import { readRows, type Row } from "./roster-sheet.ts";
import type { Scalar } from "./schema-fields.ts";
import { groupId, readStanding } from "./unit-data.ts";

interface Draft {
  name: string;
  firstCell: Field;
  standing: Record<string, Scalar>;
  groups: Group[];
  notes: Set<string>;
  figures: number;
  /** A row that fails adds no group, but the rows that continue it are not wrong for that. */
  hasFigureRow: boolean;
}

function emptyCell(row: Field, heading: string): never {
  throw row.refusal("EmptyCell", { heading });
}

/** Gathers rows into units. A row with no unit continues the one above, and a row with no figure adds to its kit. */
class Roster {
  readonly drafts = new Map<string, Draft>();
  readonly #stock: Stock;
  readonly #rules: Rules;
  #current: Draft | undefined;
  #figures = 0;

  constructor(stock: Stock, rules: Rules) {
    this.#stock = stock;
    this.#rules = rules;
  }

  add(row: Row, whole: Field): void {
    const draft = this.#draftFor(row.unit?.name) ?? emptyCell(whole, "Unit");
    if (row.figure) this.#addFigure(draft, row, whole);
    else if (row.armor || ((row.weapon || row.gear) && !draft.hasFigureRow)) emptyCell(whole, "Figure");
    else this.#addKit(draft.groups.at(-1), row, whole);
    mergeStanding(draft, row.unit ?? {});
    if (row.unit?.notes) draft.notes.add(row.unit.notes.text());
  }

  #draftFor(cell: Field | undefined): Draft | undefined {
    if (!cell) return this.#current;
    const name = cell.text();
    const fresh = {
      name,
      firstCell: cell,
      standing: {},
      groups: [],
      notes: new Set<string>(),
      figures: 0,
      hasFigureRow: false,
    };
    this.#current = this.drafts.get(name.toLowerCase()) ?? fresh;
    this.drafts.set(name.toLowerCase(), this.#current);
    return this.#current;
  }

  #addFigure(draft: Draft, { figure, weapon, armor, gear }: Row, whole: Field): void {
    draft.hasFigureRow = true;
    if (!figure?.name && !figure?.use) emptyCell(whole, "Figure");
    // Past a limit the roster is refused already, and building more figures would only cost time.
    if (draft.figures > LIMITS.figuresInUnit || this.#figures > FILE_LIMITS.rosterFigures) return;

    const id = groupId(draft.name, draft.groups.length);
    const group = readGroup(whole.withValue({ ...figure, weapon, armor, gear }), id, this.#stock, this.#rules);
    draft.groups.push(group);
    draft.figures += group.members.length;
    this.#figures += group.members.length;
    if (draft.figures > LIMITS.figuresInUnit) throw whole.refusal("UnitTooLarge", { most: LIMITS.figuresInUnit });
    if (this.#figures > FILE_LIMITS.rosterFigures)
      throw whole.refusal("RosterTooLarge", { most: FILE_LIMITS.rosterFigures });
  }

  #addKit(group: Group | undefined, row: Row, whole: Field): void {
    const weapon = row.weapon && readWeapon(whole.withValue(row.weapon), this.#stock);
    const gear = row.gear && readGear(whole.withValue(row.gear), this.#stock);
    const most = FILE_LIMITS.itemsOfOneKind;
    if (group && weapon && group.weapons.push(weapon) > most) throw whole.refusal("TooMany", { key: "Weapon", most });
    if (group && gear && group.gear.push(gear) > most) throw whole.refusal("TooMany", { key: "Gear", most });
  }
}

function mergeStanding(draft: Draft, cells: Fields<string>): void {
  for (const [key, value] of Object.entries(readStanding(cells))) {
    const [cell, earlier] = [cells[key], (draft.standing[key] ??= value)];
    if (cell && String(earlier).toLowerCase() !== String(value).toLowerCase()) {
      throw cell.refusal("Disagrees", { earlier: quoted(String(earlier)) });
    }
  }
}

/** Reads CSV, or cells pasted from a spreadsheet. It returns every unit, or refuses with every bad row. */
export function readRoster(text: string, stock: Stock, rules: Rules): NamedUnit[] {
  const roster = new Roster(stock, rules);
  readRows(text, (row, whole) => roster.add(row, whole));
  readAll(roster.drafts.values(), ({ name, firstCell, groups }) => {
    if (groups.length === 0) throw firstCell.refusal("NoFigures", { name: quoted(name) });
  });
  return [...roster.drafts.values()].map(({ name, standing, groups, notes }) => ({
    name,
    unit: { ...unitSchema.parse(standing), groups, notes: [...notes].join("\n") },
  }));
}
