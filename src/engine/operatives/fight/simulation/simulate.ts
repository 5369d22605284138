import { seededDice } from "../../../dice/dice.ts";
import type { Rules } from "../../../rules/rules.ts";
import { copyForFight, type Operative } from "../../operative.ts";
import { answerOffer } from "../actions/perform.ts";
import { openFight, type Fight, type Operatives } from "../fight.ts";
import { playOn } from "../npc/auto-play.ts";
import { CIRCUMSTANCES, type FightState } from "../state.ts";
import { FATES, fateOf, type Fate } from "../turns/ending.ts";
import { beginFight } from "../turns/opening.ts";

export interface Trial {
  /** Before the fight or in the middle of it. */
  state: FightState;
  operatives: Operatives;
  rules: Rules;
  seed: string;
}

/** Each run has dice of its own, so that the result is the same however the runs are shared out. */
export interface SimulationJob extends Trial {
  from: number;
  runs: number;
}

/** Whole numbers only, so that tallies add up exactly in any order. Sides and fighters are in the state's order. */
export interface Tally {
  runs: number;
  rounds: number;
  shots: number;
  /** By side, and then the draws. */
  wins: number[];
  wipes: number[];
  /** The first run with each of those results, or -1. */
  firstWins: number[];
  firstWipes: number[];
  /** Runs by the round in which they ended. */
  lengths: number[];
  /** By fighter, and then by `FATES`. */
  fates: number[][];
  /** Those put out of the fight, by fighter and then by `CIRCUMSTANCES`. */
  falls: number[][];
  /** The same by side, and then by what did it. */
  weapons: Map<string, number>[];
  regions: Map<string, number>[];
}

const FALLEN: readonly Fate[] = ["down", "dying", "dead"];
/** Fighters times runs between one report of progress and the next. */
const WORK_IN_BATCH = 2000;

/** The run, ready to be played. */
export function openRun({ state, operatives, rules, seed }: Trial, run: number, recorded: boolean): Fight {
  const copies: Record<string, Operative> = {};
  for (const { id } of state.fighters) if (operatives[id]) copies[id] = copyForFight(operatives[id]);
  const fight = openFight(state, copies, rules, seededDice(`${seed}:${run}`), { recorded, unattended: true });
  if (fight.phase === "setup") beginFight(fight);
  while (fight.offers[0]) answerOffer(fight, fight.offers[0].fighter, "auto");
  return fight;
}

function emptyTally({ sides, fighters }: FightState): Tally {
  const filled = (length: number, value = 0): number[] => Array.from({ length }, () => value);
  return {
    runs: 0,
    rounds: 0,
    shots: 0,
    wins: filled(sides.length + 1),
    wipes: filled(sides.length),
    firstWins: filled(sides.length + 1, -1),
    firstWipes: filled(sides.length, -1),
    lengths: [],
    fates: fighters.map(() => filled(FATES.length)),
    falls: fighters.map(() => filled(CIRCUMSTANCES.length)),
    weapons: sides.map(() => new Map()),
    regions: sides.map(() => new Map()),
  };
}

function count(counts: Map<string, number>, key: string, more = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + more);
}

/** A side is wiped out when none of it is left standing, and none got away. */
function record(tally: Tally, state: FightState, fight: Fight, run: number): void {
  const result = fight.result?.winner ?? state.sides.length;
  tally.runs++;
  tally.rounds += fight.round;
  tally.shots += fight.shots;
  if (tally.wins[result]!++ === 0) tally.firstWins[result] = run;
  while (tally.lengths.length <= fight.round) tally.lengths.push(0);
  tally.lengths[fight.round]!++;
  const isWiped = state.sides.map(() => true);
  for (const [index, { id, side }] of state.fighters.entries()) {
    const fighter = fight.byId.get(id);
    if (!fighter) continue;
    const fate = fateOf(fight, fighter);
    const hasFallen = FALLEN.includes(fate);
    tally.fates[index]![FATES.indexOf(fate)]!++;
    isWiped[side] &&= hasFallen || fate === "surrendered";
    if (!hasFallen || !fighter.worstHit) continue;
    tally.falls[index]![CIRCUMSTANCES.indexOf(fighter.worstHit.circumstance)]!++;
    count(tally.weapons[side]!, fighter.worstHit.weapon);
    count(tally.regions[side]!, fighter.worstHit.region);
  }
  for (const [side, wiped] of isWiped.entries()) if (wiped && tally.wipes[side]!++ === 0) tally.firstWipes[side] = run;
}

/** Gives the tally so far after each batch. It is one object, which goes on changing. */
export function* runningTallies(job: SimulationJob): Generator<Tally> {
  const tally = emptyTally(job.state);
  const batch = Math.ceil(WORK_IN_BATCH / Math.max(1, job.state.fighters.length));
  for (let run = job.from; run < job.from + job.runs; run++) {
    const fight = openRun(job, run, false);
    playOn(fight);
    record(tally, job.state, fight, run);
    if (tally.runs % batch === 0 && tally.runs < job.runs) yield tally;
  }
  yield tally;
}

export function simulate(job: SimulationJob): Tally {
  return [...runningTallies(job)].at(-1)!;
}

export function addTallies(a: Tally, b: Tally): Tally {
  const sums = (ours: number[], theirs: number[]): number[] =>
    Array.from({ length: Math.max(ours.length, theirs.length) }, (_, at) => (ours[at] ?? 0) + (theirs[at] ?? 0));
  const firsts = (ours: number[], theirs: number[]): number[] =>
    ours.map((run, at) => (Math.min(run, theirs[at]!) < 0 ? Math.max : Math.min)(run, theirs[at]!));
  const merged = (ours: Map<string, number>[], theirs: Map<string, number>[]): Map<string, number>[] =>
    ours.map((counts, side) => {
      const all = new Map(counts);
      for (const [key, more] of theirs[side]!) count(all, key, more);
      return all;
    });
  return {
    runs: a.runs + b.runs,
    rounds: a.rounds + b.rounds,
    shots: a.shots + b.shots,
    wins: sums(a.wins, b.wins),
    wipes: sums(a.wipes, b.wipes),
    firstWins: firsts(a.firstWins, b.firstWins),
    firstWipes: firsts(a.firstWipes, b.firstWipes),
    lengths: sums(a.lengths, b.lengths),
    fates: a.fates.map((row, at) => sums(row, b.fates[at]!)),
    falls: a.falls.map((row, at) => sums(row, b.falls[at]!)),
    weapons: merged(a.weapons, b.weapons),
    regions: merged(a.regions, b.regions),
  };
}
