import type { KnownSector } from "../war/discovery.ts";
import type { Key } from "./frame.ts";
import { centerOf } from "./layout.ts";
import type { Pen } from "./pen.ts";
import { label, outline, type Point, polygon, type Shape, shifted } from "./shapes.ts";

const MOST_IN_HEX = 3;
const LONGEST_NAME = 30;

function pennant(at: Point, text: string, { palette }: Pen): Shape[] {
  return [
    polygon(outline("-9 -8 9 -8 9 6 0 10 -9 6", at, 1), { fill: palette.ink, stroke: palette.paper, width: 1 }),
    label(at, text, { size: text.length > 2 ? 8 : 12, fill: palette.paper, isBold: true }),
  ];
}

/** A numbered pennant for each table that has taken a Location in a system, and the key to the numbers. */
export function pennantsOf({ systems, victors }: KnownSector, pen: Pen): { shapes: Shape[]; keys: Key[] } {
  if (!victors || !pen.layers.owners) return { shapes: [], keys: [] };
  const tables = [...new Set(victors.values().flatMap((names) => names))].toSorted();
  const numberOf = (table: string): string => `${tables.indexOf(table) + 1}`;
  const shapes = systems.flatMap(({ hex, locations }) => {
    const numbers = [...new Set(locations.flatMap(({ id }) => victors.get(id) ?? []))].toSorted().map(numberOf);
    const shown = numbers.length > MOST_IN_HEX ? [...numbers.slice(0, MOST_IN_HEX - 1), "+"] : numbers;
    const spots = outline("-23 -33 23 -33 -37 -12", centerOf(hex), 1);
    return shown.flatMap((text, index) => pennant(spots[index]!, text, pen));
  });
  const keys = tables.map((table): Key => ({
    text: pen.words("Shared.takenBy", { table: Array.from(table).slice(0, LONGEST_NAME).join("") }),
    symbol: (at) => pennant(shifted(at, 0, -1), numberOf(table), pen),
  }));
  return { shapes, keys };
}
