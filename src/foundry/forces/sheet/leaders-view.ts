import { formatPool } from "../../../engine/dice/pool.ts";
import type { Force } from "../../../engine/forces/force.ts";
import { infamyForLevel } from "../../../engine/forces/infamy.ts";
import { giftsDue, leadersOf, recordOf, unspentPoints, type Leader } from "../../../engine/forces/leaders.ts";
import { musterPool } from "../../../engine/forces/muster.ts";
import { standingIn } from "../../../engine/units/unit.ts";
import { currentDay } from "../../clock.ts";
import { findActor } from "../../models/units.ts";
import { currentRules } from "../../settings.ts";
import { t } from "../../words.ts";
import { levelTable } from "../level-table.ts";
import { holdingsOf } from "../members.ts";

export const dateOf = (day: number): string =>
  t("Force.date", { day, days: Math.max(0, Math.ceil(day - currentDay())) });

/** Each thing that a leader can do between battles, and whether he can do it now. */
export function dutiesOf(force: Force, leader: Leader) {
  const { nextMusterDay, nextPsionDay } = recordOf(force, leader);
  const isFit = standingIn(leader.group) > 0;
  const active = (order: string, isDue: boolean, status: string) =>
    isFit ? { order, isDue, status } : { order, isDue: false, status: t("Force.duty.down") };
  const dated = (order: string, day: number, ready: string) =>
    active(order, currentDay() >= day, currentDay() >= day ? ready : t("Force.duty.next", { date: dateOf(day) }));
  const counted = (order: string, count: number) => ({
    order,
    isDue: count > 0,
    status: t(`Force.duty.${order}`, { count }),
  });
  return [
    dated("muster", nextMusterDay, t("Force.duty.muster", { pool: formatPool(musterPool(leader)) })),
    ...(leader.psions > 0
      ? [dated("seekPsions", nextPsionDay, t("Force.duty.seekPsions", { count: leader.psions }))]
      : []),
    active("enlist", force.rescued > 0, t("Force.duty.enlist", { count: force.rescued })),
    counted("raiseScore", unspentPoints(leader, currentRules())),
    counted("gift", giftsDue(force, leader)),
  ];
}

export const ownsLeader = ({ id, unit }: Leader): boolean => (findActor(id) ?? findActor(unit))?.isOwner ?? false;

export async function leadersView(actor: Actor.Implementation): Promise<object> {
  const rules = currentRules();
  const { force, units } = holdingsOf(actor);
  const leaders = leadersOf(units, rules).map(async (leader, index) => {
    const { id, group, level, leaderClass } = leader;
    const [from, to] = [infamyForLevel(level, rules), infamyForLevel(level + 1, rules)];
    const isHighest = level >= rules.infamy.highestLevel;
    const duties = actor.isOwner && ownsLeader(leader) ? dutiesOf(force, leader) : [];
    return {
      id,
      index,
      uuid: findActor(id)?.uuid ?? leader.unit,
      name: group.name,
      rank: t("Force.rank", { leaderClass: t(`Field.leaderClass.${leaderClass}`), level }),
      infamy: t(isHighest ? "Force.infamyTop" : "Force.infamyNext", { points: group.infamy, next: to }),
      progress: isHighest ? 100 : Math.floor((100 * (group.infamy - from)) / (to - from)),
      duties: duties.map((duty) => ({
        ...duty,
        label: t(`Force.order.${duty.order}`),
        isBarred: !duty.isDue && !game.user.isGM,
      })),
      levels: await levelTable(leaderClass, level),
    };
  });
  return { leaders: await Promise.all(leaders) };
}
