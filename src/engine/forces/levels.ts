import type { Rules } from "../rules/rules.ts";
import type { LeaderClass } from "../units/profile.ts";

/** What a leader has in all, between battles, at one level of Infamy. */
export interface Standing {
  scorePoints: number;
  hp: number;
  /** From the Prophet. */
  gifts: number;
  musterDice: number;
  specialists: number;
  /** Found each month. */
  psions: number;
  /** Rest raises his Force's Resolve this far. */
  restedResolve: number;
}

function restedResolve(leaderClass: LeaderClass, level: number, { resolve }: Rules): number {
  if (leaderClass !== "hierophant") return resolve.rested;
  return level >= resolve.hierophantFanaticalLevel ? 2 : resolve.hierophantRested;
}

export function standingAt(leaderClass: LeaderClass, level: number, rules: Rules): Standing {
  const { leader, muster } = rules;
  const gained = (levelsEach: number): number => Math.floor((level - 1) / levelsEach);
  const isWarthane = leaderClass === "warthane";
  return {
    scorePoints: leader.scorePoints + Math.floor(level / leader.levelsPerScorePoint),
    hp: leader.hp + gained(leader.levelsPerHp),
    gifts: 1 + gained(isWarthane ? leader.warthaneLevelsPerGift : leader.levelsPerGift),
    musterDice:
      muster.baseDice + level * (leaderClass === "hierophant" ? muster.hierophantDicePerLevel : muster.dicePerLevel),
    specialists: level * (isWarthane ? leader.warthaneSpecialistsPerLevel : leader.specialistsPerLevel),
    psions: leaderClass === "armacogitar" ? 1 + gained(muster.levelsPerExtraPsion) : 0,
    restedResolve: restedResolve(leaderClass, level, rules),
  };
}

/** A Warthane's gifts are loadouts: his second arms two, and his third three. */
export function piecesInGift(leaderClass: LeaderClass, giftNumber: number): number {
  return leaderClass === "warthane" ? giftNumber : 1;
}
