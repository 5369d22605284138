import { Refusal } from "../refusal.ts";
import type { Rules } from "../rules/rules.ts";
import { TESTED_SCORES, type LeaderClass } from "../units/profile.ts";
import { standingIn, type Group } from "../units/unit.ts";
import { store } from "./armory.ts";
import { giftsFor, offered } from "./catalogue.ts";
import { leaderRecordSchema, type Force, type LeaderRecord } from "./force.ts";
import type { Holdings, Terms } from "./holdings.ts";
import { infamyLevel, leadersIn } from "./infamy.ts";
import { piecesInGift, standingAt, type Standing } from "./levels.ts";
import { findPiece, type PieceName } from "./pieces.ts";

export type TestedScore = (typeof TESTED_SCORES)[number];

export interface Leader extends Standing {
  /** The same wherever he serves. */
  id: string;
  /** The UUID of his unit, or his own when he serves in none. */
  unit: string;
  group: Group;
  leaderClass: LeaderClass;
  level: number;
}

export function leadersOf(units: Holdings["units"], rules: Rules): Leader[] {
  return [...units].flatMap(([uuid, unit]) =>
    leadersIn(unit).flatMap((group) => {
      const { leaderClass } = group;
      if (leaderClass === "none") return [];
      const level = infamyLevel(group.infamy, rules);
      const id = group.figure || (group.id === "self" ? uuid : group.name);
      return [{ id, unit: uuid, group, leaderClass, level, ...standingAt(leaderClass, level, rules) }];
    }),
  );
}

export function recordOf(force: Force, { id }: Pick<Leader, "id">): LeaderRecord {
  return force.leaders.find((record) => record.id === id) ?? leaderRecordSchema.parse({ id });
}

export function amendRecord(force: Force, leader: Leader, changes: Partial<LeaderRecord>): void {
  const record = Object.assign(recordOf(force, leader), changes);
  if (!force.leaders.includes(record)) force.leaders.push(record);
}

export function requireFit({ group }: Leader, { overruled }: Terms): void {
  if (!overruled && standingIn(group) === 0) throw new Refusal("LeaderDown", { name: group.name });
}

/** Gives the level that he has risen to, if he has. */
export function gainInfamy(group: Group, points: number, rules: Rules): number | undefined {
  const before = infamyLevel(group.infamy, rules);
  group.infamy = Math.max(0, group.infamy + points);
  const level = infamyLevel(group.infamy, rules);
  if (level <= before || group.leaderClass === "none") return undefined;
  group.scores.hp = Math.max(group.scores.hp, standingAt(group.leaderClass, level, rules).hp);
  return level;
}

/** Counted from his scores, so that a referee's edit needs no other bookkeeping. */
export function unspentPoints({ group, scorePoints }: Leader, { terran }: Rules): number {
  const spent = TESTED_SCORES.reduce((total, score) => total + group.scores[score] - terran[score], 0);
  return Math.max(0, scorePoints - spent);
}

export function raiseScore(leader: Leader, score: TestedScore, { rules, overruled }: Terms): number {
  if (!overruled && unspentPoints(leader, rules) === 0) throw new Refusal("NoPoints", { name: leader.group.name });
  return ++leader.group.scores[score];
}

export function giftsDue(force: Force, leader: Leader): number {
  return Math.max(0, leader.gifts - recordOf(force, leader).giftsTaken);
}

/** Gives the number of pieces, which go to the armoury. */
export function takeGift(force: Force, leader: Leader, wanted: PieceName, { stock, overruled }: Terms): number {
  const isDue = giftsDue(force, leader) > 0;
  if (!isDue && !overruled) throw new Refusal("NoGift", { name: leader.group.name });
  const piece = offered(findPiece(giftsFor(leader.leaderClass, stock), wanted), wanted.name);
  const giftsTaken = recordOf(force, leader).giftsTaken + 1;
  const count = piecesInGift(leader.leaderClass, giftsTaken);
  if (isDue) amendRecord(force, leader, { giftsTaken });
  store(force, piece, count);
  return count;
}
