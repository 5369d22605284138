import Papa from "papaparse";
import { Field, type Fields } from "./field.ts";
import { checkLength, FILE_LIMITS } from "./file-limits.ts";
import { readAll, refusalAt } from "./file-refusal.ts";
import { nearestName, quoted } from "./names.ts";
import { columnFor, COLUMNS, FORMULA, type Column, type Part } from "./roster-columns.ts";

const SEPARATORS = [",", ";", "\t", "|"];
const ROWS_ABOVE_HEADINGS = 30;
const MOST_COLUMNS = 1000;
/** What people type to show that a cell is empty on purpose. */
const DASHES = ["-", "–", "—"];

/** The filled cells of a row, by the part that they describe. */
export type Row = Partial<Record<Part, Fields<string>>>;

const parse = (text: string, delimiter: string, preview: number) =>
  Papa.parse(text, { delimiter, newline: "\n", preview });

/** The heading row is the one that names the most columns. Finding it also settles the separator. */
function findHeadings(text: string): { separator: string; index: number } {
  let best = { separator: ",", index: -1, known: 1 };
  for (const separator of SEPARATORS) {
    for (const [index, cells] of parse(text, separator, ROWS_ABOVE_HEADINGS).data.entries()) {
      const known = new Set(cells.slice(0, MOST_COLUMNS).flatMap((cell) => columnFor(cell) ?? [])).size;
      if (known > best.known) best = { separator, index, known };
    }
  }
  if (best.index < 0) throw refusalAt({ line: 1, column: 1 }, "NoHeadings");
  return best;
}

function readHeadings(cells: string[], line: number): (Column | undefined)[] {
  const columns: (Column | undefined)[] = [];
  const has = (heading: string): boolean => columns.includes(columnFor(heading));
  readAll(cells.slice(0, MOST_COLUMNS).entries(), ([index, cell]) => {
    if (cell.trim() === "") return;
    const refuse = (code: string, data = {}) =>
      refusalAt({ line, column: index + 1 }, code, { key: quoted(cell.trim()), ...data });
    // The game writes ACC for both a figure and its weapon. The second, after Weapon, is the weapon's.
    const isWeapons = columnFor(cell) === columnFor("Accuracy") && has("Accuracy") && has("Weapon");
    const column = columnFor(isWeapons ? "Weapon Accuracy" : cell);
    if (!column)
      throw refuse("UnknownColumn", {
        nearest: nearestName(
          cell,
          COLUMNS.map(({ heading }) => heading),
        ),
      });
    if (columns.includes(column)) throw refuse("RepeatedKey");
    columns[index] = column;
  });
  const needed = has("Unit") ? (has("Figure") || has("Use") ? undefined : "Figure") : "Unit";
  if (needed) throw refusalAt({ line, column: 1 }, "MissingColumn", { needed });
  return columns;
}

function readCells(cells: string[], line: number, headings: string[], columns: (Column | undefined)[]): Row {
  const row: Row = {};
  for (const [index, cell] of cells.entries()) {
    const text = cell.trim();
    if (text === "" || DASHES.includes(text)) continue;
    const place = { line, column: index + 1 };
    const column = columns[index];
    if (!column) throw refusalAt(place, "NoHeading", { value: quoted(text) });
    const value = text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
    (row[column.part] ??= {})[column.key] = new Field(value, headings[index]?.trim() ?? "", () => place);
  }
  return row;
}

/** Gives `read` each row under the headings, and then refuses with the faults of all of them. */
export function readRows(source: string, read: (row: Row, whole: Field) => void): void {
  checkLength(source);
  const text = source.replace(/\r\n?/g, "\n");
  const { separator, index: headingIndex } = findHeadings(text);
  const { data, errors } = parse(text, separator, 0);
  const badQuote = errors.find(({ type }) => type === "Quotes");
  if (badQuote) throw refusalAt({ line: (badQuote.row ?? 0) + 1, column: 1 }, "BadQuote");

  const headings = data[headingIndex] ?? [];
  const columns = readHeadings(headings, headingIndex + 1);
  const headingLine = headings.join();
  const rows = [...data.entries()].filter(
    ([index, cells]) => index > headingIndex && cells.some((cell) => cell.trim()) && cells.join() !== headingLine,
  );
  const most = FILE_LIMITS.rosterRows;
  if (rows[most]) throw refusalAt({ line: rows[most][0] + 1, column: 1 }, "TooManyRows", { most });
  if (rows.length === 0) throw refusalAt({ line: headingIndex + 1, column: 1 }, "NoRows");

  readAll(rows, ([index, cells]) => {
    const line = index + 1;
    read(readCells(cells, line, headings, columns), new Field({}, "", () => ({ line, column: 1 })));
  });
}
