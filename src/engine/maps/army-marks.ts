import { type Hex, hexName } from "../hex/hex.ts";
import { centerOf } from "./layout.ts";
import type { Pen } from "./pen.ts";
import { circle, label, line, type Shape, shifted } from "./shapes.ts";
import { factionColour, factionMark } from "./symbols.ts";

export interface ArmyMark {
  faction: string;
  strength: number;
  hex: Hex;
  /** Where it is bound, and what share of the way it has come. */
  course?: { to: Hex; share: number };
}

const RADIUS = 13;

/** Each army is its faction's shape beside its strength. One under way lies along the line to its goal. */
export function armyMarks(armies: readonly ArmyMark[], { palette }: Pen): Shape[] {
  const crowds = new Map<string, number>();
  return armies.flatMap(({ faction, strength, hex, course }) => {
    const [start, end] = [centerOf(hex), centerOf(course?.to ?? hex)];
    const before = crowds.get(hexName(hex)) ?? 0;
    crowds.set(hexName(hex), before + 1);
    const share = course?.share ?? 0;
    const along = shifted(start, (end[0] - start[0]) * share, (end[1] - start[1]) * share);
    const at = shifted(along, before * 2 * RADIUS, -38);
    const colour = factionColour(faction, palette);
    return [
      ...(course ? [line([at, end], { stroke: colour, width: 3 })] : []),
      circle(at, RADIUS, { fill: palette.paper, stroke: colour, width: 2 }),
      label(at, String(strength), { size: 17, fill: palette.ink, isBold: true }),
      factionMark(faction, shifted(at, -RADIUS, -RADIUS), 6, palette),
    ];
  });
}
