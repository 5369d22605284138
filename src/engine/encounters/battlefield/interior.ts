import type { Dice } from "../../dice/dice.ts";
import { CELL } from "./deployment.ts";
import { apart, cornersOf, edgesRound, type Area, type Point, type Segment } from "./outlines.ts";

const DOORWAY = 3;
const LONGEST_ROOM = 3 * CELL;

export interface Interior {
  rooms: Area[];
  walls: Segment[];
  doorways: Segment[];
}

/** Cuts a doorway in the middle of one cell's length, for each stretch of wall as long as a room. */
function addWall(interior: Interior, [from, to]: Segment, dice: Dice): void {
  const length = apart(from, to);
  const at = (inches: number): Point => [
    from[0] + Math.sign(to[0] - from[0]) * inches,
    from[1] + Math.sign(to[1] - from[1]) * inches,
  ];
  let solidFrom = 0;
  for (let start = 0; start < length; start += LONGEST_ROOM) {
    const cells = Math.min(LONGEST_ROOM, length - start) / CELL;
    if (start > 0 && cells < 2) break;
    const opening = start + (dice.roll(cells) - 1) * CELL + (CELL - DOORWAY) / 2;
    interior.walls.push([at(solidFrom), at(opening)]);
    solidFrom = opening + DOORWAY;
    interior.doorways.push([at(opening), at(solidFrom)]);
  }
  interior.walls.push([at(solidFrom), to]);
}

function divide(interior: Interior, area: Area, dice: Dice): void {
  const [width, height] = [area.right - area.left, area.bottom - area.top];
  if (Math.max(width, height) <= LONGEST_ROOM) {
    interior.rooms.push(area);
    return;
  }
  const cut = (dice.roll(Math.max(width, height) / CELL - 3) + 1) * CELL;
  const [first, second] =
    width >= height
      ? [{ right: area.left + cut }, { left: area.left + cut }]
      : [{ bottom: area.top + cut }, { top: area.top + cut }];
  const [before, after] = [
    { ...area, ...first },
    { ...area, ...second },
  ];
  addWall(
    interior,
    [
      [after.left, after.top],
      [before.right, before.bottom],
    ],
    dice,
  );
  divide(interior, before, dice);
  divide(interior, after, dice);
}

/** Halves an area of whole cells until it is rooms. Every dividing wall has a doorway, so every room can be reached. */
export function planInterior(area: Area, hasEntrances: boolean, dice: Dice): Interior {
  const interior: Interior = { rooms: [], walls: [], doorways: [] };
  for (const edge of edgesRound(cornersOf(area))) {
    if (hasEntrances) addWall(interior, edge, dice);
    else interior.walls.push(edge);
  }
  divide(interior, area, dice);
  return interior;
}
