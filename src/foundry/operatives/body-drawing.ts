import type { Region } from "../../engine/operatives/body/regions.ts";
import type { Silhouette } from "../../engine/operatives/body/silhouette.ts";

/** SVG paths in centimetres, with the feet at the origin and up as negative. */
export interface BodyDrawing {
  regions: { region: Region; path: string }[];
  /** The borders of the regions, and the parts where a hit is gravest. */
  outline: string;
  vitals: string;
}

const VITALS = new Set(["brain", "heart", "artery", "spine"]);
const drawings = new WeakMap<Silhouette, BodyDrawing>();

function outlineOf({ left, columns, rows, cells, parts }: Silhouette): string {
  const regionAt = (column: number, row: number): Region | undefined =>
    column < 0 || column >= columns ? undefined : parts[cells[row * columns + column] ?? -1]?.region;
  let path = "";
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const region = regionAt(column, row);
      if (region !== regionAt(column - 1, row)) path += `M${left + column} ${-row}v-1`;
      if (region !== regionAt(column, row - 1)) path += `M${left + column} ${-row}h1`;
    }
  }
  return path;
}

/** The very cells that shots are rolled against. */
export function drawBody(silhouette: Silhouette): BodyDrawing {
  if (!drawings.has(silhouette)) {
    const { left, runs, parts } = silhouette;
    const pathOf = (own: typeof runs): string =>
      own.map(({ row, from, to }) => `M${left + from} ${-row}h${to - from}v-1h${from - to}z`).join("");
    drawings.set(silhouette, {
      regions: [...Map.groupBy(runs, ({ part }) => parts[part]!.region)].map(([region, own]) => ({
        region,
        path: pathOf(own),
      })),
      outline: outlineOf(silhouette),
      vitals: pathOf(runs.filter(({ part }) => VITALS.has(parts[part]!.tissue) && parts[part]!.region !== "eyes")),
    });
  }
  return drawings.get(silhouette)!;
}

/** A view box that holds the body, at its size, with this margin in centimetres. */
export function frameAround({ left, columns, rows }: Silhouette, size: number, margin: number): string {
  return [left * size - margin, -rows * size - margin, columns * size + 2 * margin, rows * size + 2 * margin].join(" ");
}
