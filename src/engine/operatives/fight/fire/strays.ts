import type { Attack } from "../../attack/attack.ts";
import { planAttack } from "../../attack/plan.ts";
import { strikeAt } from "../../attack/strike.ts";
import { distance, isPresent, type Fight, type Fighter } from "../fight.ts";
import { muzzleOf } from "../ground/sight-lines.ts";
import { aimAt } from "./aiming.ts";
import { land } from "./impact.ts";

/** Nobody shoots a comrade this close to the muzzle, in metres. */
const ARMS_LENGTH = 3;
/** No body of size 1 reaches further from its middle, even lying down. */
const HALF_SPAN = 1;
/** Rounds further than this many spreads from the aim are too rare to look for. */
const FURTHEST = 4;

interface Bystander {
  fighter: Fighter;
  /** Its distance as a share of the target's, and how far it stands to the right of the line. */
  depth: number;
  aside: number;
}

/** The living near a line of fire, nearest first. `width` is how far from the line a round may be at the target. */
export function bystandersOf(fight: Fight, shooter: Fighter, target: Fighter, width: number): Bystander[] {
  const range = distance(shooter, target) || 1;
  const dx = (target.x - shooter.x) / range;
  const dy = (target.y - shooter.y) / range;
  const bystanders: Bystander[] = [];
  for (const fighter of fight.fighters) {
    const along = (fighter.x - shooter.x) * dx + (fighter.y - shooter.y) * dy;
    const aside = (fighter.y - shooter.y) * dx - (fighter.x - shooter.x) * dy;
    if (Math.abs(aside) > HALF_SPAN + (width * along) / range || along <= 0) continue;
    if (fighter === target || !isPresent(fighter) || fighter.status.state === "dead") continue;
    if (along > ARMS_LENGTH || fighter.side !== shooter.side) bystanders.push({ fighter, depth: along / range, aside });
  }
  return bystanders.sort((a, b) => a.depth - b.depth);
}

/** Each miss flies on along its own line, and meets the first body on it. Gives whether anyone was put down. */
export function flyOn(fight: Fight, shooter: Fighter, target: Fighter, { plan, strikes }: Attack): boolean {
  if (!strikes.some(({ outcome }) => outcome === "miss")) return false;
  const { rules, dice } = fight;
  const bystanders = bystandersOf(fight, shooter, target, Math.abs(plan.x) + plan.spread * FURTHEST);
  const muzzle = muzzleOf(fight, shooter.height);
  let hasFelled = false;
  for (const miss of strikes) {
    if (miss.outcome !== "miss") continue;
    for (const { fighter, depth, aside } of bystanders) {
      const x = miss.x * depth - aside;
      const y = muzzle + (miss.y - muzzle) * depth;
      if (y < 0 || y > fighter.height || Math.abs(x) > HALF_SPAN * fighter.operative.size) continue;
      const aim = aimAt(fight, shooter, fighter);
      const stray = planAttack(shooter.operative, plan.weapon, fighter.operative, aim, rules, shooter.status);
      const strike = strikeAt(stray, x, y, dice);
      if (strike.outcome === "miss") continue;
      if (strike.outcome !== "cover")
        hasFelled =
          land(fight, shooter, fighter, { plan: stray, strikes: [strike], distance: 0 }, aim, "stray") || hasFelled;
      break;
    }
  }
  return hasFelled;
}
