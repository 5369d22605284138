import type { Stance } from "../../body/regions.ts";
import type { Point } from "../../body/silhouette.ts";
import type { Action, MovingPace } from "../action.ts";
import { tryAction } from "../actions/perform.ts";
import { TOUCH } from "../actions/support.ts";
import { distance, type Fight, type Fighter } from "../fight.ts";
import { acrossOf, gapTo, pointOn, type Box } from "../ground/boxes.ts";
import { Shortlist } from "../ground/neighbours.ts";
import { between, routeBetween } from "../ground/routes.ts";

const DOORS_TRIED = 3;

/** Gives whether it was done. A refusal is never tried again in the same way, so auto-play cannot loop on one. */
export const act = (fight: Fight, action: Action): boolean => tryAction(fight, action) === undefined;

export function stand(fight: Fight, fighter: Fighter, stance: Stance): boolean {
  return fighter.operative.stance === stance || act(fight, { kind: "posture", stance });
}

export const hasMoved = ({ turn }: Fight): boolean => turn.movingUntil > 0;

/** The point this many metres short of `to`. */
export function shortOf(from: Point, to: Point, metres: number): Point {
  return between(from, to, Math.max(0, 1 - metres / (distance(from, to) || 1)));
}

function openLock(fight: Fight, { operative }: Fighter, { cover: { id: cover } }: Box): boolean {
  const charge = operative.weapons.find(({ effect }) => effect === "breach");
  if (operative.skills.security > operative.skills.tactics) return act(fight, { kind: "pickLock", cover });
  return act(fight, { kind: "breach", cover, weapon: charge?.id });
}

function forceWay(fight: Fight, fighter: Fighter, pace: MovingPace): boolean {
  const doors = new Shortlist<Box>(fighter, DOORS_TRIED);
  for (const box of fight.boxes) if (box.cover.door === "locked" && box.cover.wear < 1) doors.offer(box, box.x, box.y);
  for (const door of doors.items) {
    if (gapTo(door, fighter) <= TOUCH) return openLock(fight, fighter, door);
    const to = pointOn(door, 0, Math.sign(acrossOf(door, fighter)) * (door.wide + TOUCH / 2));
    if (routeBetween(fight, fighter, to)) return act(fight, { kind: "move", to, pace, partly: true });
  }
  return false;
}

/** As far as the turn allows, on its feet if the way is long, and through a locked door if there is no other way. */
export function goTo(fight: Fight, fighter: Fighter, to: Point, wanted: MovingPace): boolean {
  const isSneaking = wanted === "walk" && fighter.operative.stance === "crouched";
  if (!isSneaking && distance(fighter, to) > TOUCH) stand(fight, fighter, "standing");
  const canSprint = fighter.operative.stance === "standing" && fighter.status.legs === 2;
  const pace = wanted === "sprint" && !canSprint ? "run" : wanted;
  const bar = tryAction(fight, { kind: "move", to, pace, partly: true });
  return bar === "Fight.Bar.noRoute" ? forceWay(fight, fighter, pace) : bar === undefined;
}
