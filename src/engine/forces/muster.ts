import type { Dice } from "../dice/dice.ts";
import { faceNeeded, rollTests, type Pool, type Throw } from "../dice/pool.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { raceOf } from "../sector/allegiance.ts";
import { entryNamed, type Stock } from "../stock/stock.ts";
import { profileOf } from "../units/figure.ts";
import type { LeaderClass, Profile } from "../units/profile.ts";
import { addFigures } from "../units/roster.ts";
import type { Unit } from "../units/unit.ts";
import { stacksIn } from "./armory.ts";
import type { Holdings, Terms } from "./holdings.ts";
import { amendRecord, recordOf, requireFit, type Leader } from "./leaders.ts";
import { carriedBy, hasEffect } from "./pieces.ts";

export interface Levy {
  pool: Pool;
  /** The Presence tests. */
  throws: Throw[];
  /** Those who joined, less the psions among them. */
  recruits: number;
  recruitName: string;
  /** Whether the Force had a psi-crystal to try them with. */
  tried: boolean;
  psions: number;
  /** Psions who could become Armacogitars. */
  channellers: number;
}

/** Who musters, and which unit the recruits join. */
export interface Call {
  holdings: Holdings;
  leader: Leader;
  into: Unit;
  day: number;
}

export function recruitOf(leaderClass: LeaderClass, stock: Stock): { name: string; profile: Profile } {
  const name = { hierophant: "Zealot", warthane: "Soldier", armacogitar: "Recruit" }[leaderClass];
  const profile = profileOf(entryNamed(stock.figures, name).system);
  // A Hierophant draws more followers than the Crusade has suits.
  if (leaderClass === "hierophant") profile.armor = { ...entryNamed(stock.figures, "Recruit").system.armor };
  return { name, profile };
}

function hasCrystal({ force, units }: Holdings): boolean {
  const carried = [...units.values()].flatMap((unit) => unit.groups.flatMap(carriedBy));
  return [...stacksIn(force), ...carried].some((piece) => hasEffect(piece, "psiCrystal"));
}

const isTerran = (faction: string): boolean => raceOf(faction) === "Terran";

function oneIn(dice: Dice, odds: number, tries: number): number {
  let found = 0;
  for (let trial = 0; trial < tries; trial++) if (dice.roll(odds) === odds) found++;
  return found;
}

function levy({ holdings, leader, into }: Call, pool: Pool, dice: Dice, { rules, stock }: Terms): Levy {
  const throws: Throw[] = [];
  const joined = rollTests(dice, pool.count, faceNeeded(pool.bonus, rules), "presence", throws);
  const tried = isTerran(into.faction) && hasCrystal(holdings);
  const psions = tried ? oneIn(dice, rules.muster.psionOneIn, joined) : 0;
  const { name, profile } = recruitOf(leader.leaderClass, stock);
  if (joined > psions) addFigures(into, name, profile, joined - psions);
  if (psions > 0) addFigures(into, "Psion", { ...entryNamed(stock.figures, "Psion").system, gear: [] }, psions);
  const channellers = oneIn(dice, rules.muster.channellerOneIn, psions);
  return { pool, throws, recruits: joined - psions, recruitName: name, tried, psions, channellers };
}

function requireDay(due: number, day: number, { overruled }: Terms): void {
  if (!overruled && day < due) throw new Refusal("NotYet", { days: Math.ceil(due - day) });
}

export function musterPool({ musterDice, group }: Leader): Pool {
  return { count: musterDice, bonus: group.scores.presence };
}

export function muster(call: Call, dice: Dice, terms: Terms): Levy {
  const { holdings, leader, day } = call;
  requireFit(leader, terms);
  requireDay(recordOf(holdings.force, leader).nextMusterDay, day, terms);
  amendRecord(holdings.force, leader, { nextMusterDay: Math.floor(day) + terms.rules.muster.days });
  return levy(call, musterPool(leader), dice, terms);
}

export function rescuedPool({ force }: Holdings, { group }: Leader): Pool {
  return { count: Math.min(force.rescued, LIMITS.figuresInUnit), bonus: group.scores.presence };
}

/** Each is asked once. Those who do not enlist go home. */
export function enlistRescued(call: Call, dice: Dice, terms: Terms): Levy {
  requireFit(call.leader, terms);
  const pool = rescuedPool(call.holdings, call.leader);
  if (pool.count === 0) throw new Refusal("NobodyRescued");
  call.holdings.force.rescued -= pool.count;
  return levy(call, pool, dice, terms);
}

/** An Armacogitar senses the gifted from afar, and the Crusade gives each a crystal. Gives their number. */
export function seekPsions({ holdings, leader, into, day }: Call, terms: Terms): number {
  requireFit(leader, terms);
  if (leader.psions === 0) throw new Refusal("NotAnArmacogitar");
  if (!isTerran(into.faction)) throw new Refusal("PsionsAreTerran");
  requireDay(recordOf(holdings.force, leader).nextPsionDay, day, terms);
  amendRecord(holdings.force, leader, { nextPsionDay: Math.floor(day) + terms.rules.muster.psionDays });
  addFigures(into, "Psion", entryNamed(terms.stock.figures, "Psion").system, leader.psions);
  return leader.psions;
}
