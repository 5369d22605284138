import { D10, faceNeeded } from "../../dice/pool.ts";
import type { LeaderClass } from "../../units/profile.ts";
import { hpLeft, type Group } from "../../units/unit.ts";
import { canUsePsionics } from "../../volley/armament.ts";
import { enemiesOf, rangeBetween, type Field, type Troop } from "../field.ts";
import { leaderIn, type Leader } from "../leadership.ts";
import { lossFrom, settleLoss } from "../losses.ts";
import { commanderOf } from "../qualities.ts";
import { NOBODY } from "../state.ts";
import type { Action, Bar } from "./action.ts";
import { reveal } from "./concealment.ts";

const isPractised =
  (leaderClass: LeaderClass) =>
  ({ rules }: Field, troop: Troop): boolean =>
    (leaderIn(troop, leaderClass, rules)?.level ?? 0) >= rules.leadership.freeFromLevel;

/** The Warthane calls his side's fire onto one enemy that he can see. */
export const intersect: Action = {
  isOffered: ({ rules }, troop) => leaderIn(troop, "warthane", rules) !== undefined,
  isFree: isPractised("warthane"),
  bar: (_field, { fighter }) => (fighter.marked === NOBODY ? undefined : "already"),
  targets: (field, troop) =>
    enemiesOf(field, troop).filter(({ fighter }) => !field.ground.sightline(troop.fighter, fighter, 0).blind),
  run({ log }, troop, target) {
    troop.fighter.marked = target.index;
    log?.push({ type: "marked", who: troop.index, whom: target.index });
  },
};

const hasArmacogitar: Action["isOffered"] = ({ rules }, troop) => leaderIn(troop, "armacogitar", rules) !== undefined;
const armacogitarOf = ({ rules }: Field, troop: Troop): Leader<"armacogitar"> => leaderIn(troop, "armacogitar", rules)!;

function crystalBar(field: Field, troop: Troop): Bar | undefined {
  return canUsePsionics(armacogitarOf(field, troop).group) ? undefined : "noCrystal";
}

export const channel: Action = {
  isOffered: hasArmacogitar,
  isFree: isPractised("armacogitar"),
  bar: (field, troop) => crystalBar(field, troop) ?? (troop.fighter.channelling ? "already" : undefined),
  run({ log }, { fighter, index }) {
    fighter.channelling = true;
    log?.push({ type: "channelled", who: index });
  },
};

/** Walls and stealth hide nothing from a Seeing. */
export function unitsToSee(field: Field, troop: Troop): Troop[] {
  const reach = armacogitarOf(field, troop).seeing;
  return enemiesOf(field, troop).filter((enemy) => rangeBetween(troop, enemy) <= reach);
}

export const see: Action = {
  isOffered: hasArmacogitar,
  bar: crystalBar,
  run(field, troop) {
    const seen = unitsToSee(field, troop);
    for (const { fighter } of seen) Object.assign(fighter, { tookCover: false, smoke: 0 });
    reveal(field, troop, seen);
  },
};

function crush(victim: Group, hp: number): void {
  const member = victim.members.find((each) => hpLeft(victim, each) > 0)!;
  member.wounds = Math.min(victim.scores.hp, member.wounds + hp);
  member.out = member.wounds === victim.scores.hp;
}

/** Intellect against the Grit of the enemy's senior figure. No Protection or Toughness helps. */
export const strike: Action = {
  isOffered: hasArmacogitar,
  bar: (field, troop) =>
    crystalBar(field, troop) ?? (troop.fighter.strikes >= armacogitarOf(field, troop).strikes ? "usedUp" : undefined),
  targets(field, troop) {
    const { reach } = armacogitarOf(field, troop);
    return enemiesOf(field, troop).filter(
      (enemy) => enemy.unit.scale === "infantry" && commanderOf(enemy.unit) && rangeBetween(troop, enemy) <= reach,
    );
  },
  run(field, troop, target) {
    const { rules, log } = field;
    const { group, level, strikeHp } = armacogitarOf(field, troop);
    const victim = commanderOf(target.unit)!;
    const need = faceNeeded(group.scores.intellect + level + rules.armacogitar.strikeBonus - victim.scores.grit, rules);
    const face = field.dice.roll(D10, "strike");
    const roll = { who: troop.index, whom: target.index, face, need };
    troop.fighter.strikes++;
    if (face < need) return void log?.push({ type: "resisted", ...roll });
    const loss = lossFrom(target, () => crush(victim, strikeHp));
    log?.push({ type: "crushed", ...roll, ...loss });
    settleLoss(field, target, loss, troop);
  },
};
