import { chanceOfFace, faceNeeded, formatPool, type Pool } from "../../../engine/dice/pool.ts";
import { giftsFor } from "../../../engine/forces/catalogue.ts";
import { leadersOf, type Leader } from "../../../engine/forces/leaders.ts";
import { musterPool, recruitOf, rescuedPool } from "../../../engine/forces/muster.ts";
import { Refusal } from "../../../engine/refusal.ts";
import { TESTED_SCORES } from "../../../engine/units/profile.ts";
import { currentRules } from "../../settings.ts";
import { t } from "../../words.ts";
import { holdingsOf } from "../members.ts";
import { pieceChoice } from "../piece-view.ts";
import { askDestination, askLabel } from "./common-questions.ts";
import { enlistOrder, giftOrder, musterOrder, raiseScoreOrder, seekPsionsOrder } from "./leader-orders.ts";
import { openOrder, type Asking } from "./order-window.ts";

function leaderNamed(force: Actor.Implementation, id: string): Leader {
  const leader = leadersOf(holdingsOf(force).units, currentRules()).find((candidate) => candidate.id === id);
  if (!leader) throw new Refusal("Gone");
  return leader;
}

const askCall = (id: string, poolOf?: (leader: Leader, asking: Asking) => Pool) => (asking: Asking) => {
  const leader = leaderNamed(asking.force, id);
  const pool = poolOf?.(leader, asking);
  if (pool) {
    const mean = (pool.count * chanceOfFace(faceNeeded(pool.bonus, currentRules()))).toFixed(1);
    const { name } = recruitOf(leader.leaderClass, asking.stock);
    asking.ask.note(askLabel("levyOdds", { pool: formatPool(pool), mean, name }));
  }
  return { leader: id, into: askDestination(asking, { scale: "infantry", first: leader.unit }) };
};

/** By `data-order`. Each takes the Force and a leader's id. */
export const LEADER_FORMS: Record<string, (force: Actor.Implementation, leader: string) => unknown> = {
  muster: (force, id) => openOrder(force, { name: "muster", order: musterOrder, details: askCall(id, musterPool) }),
  enlist: (force, id) =>
    openOrder(force, {
      name: "enlist",
      order: enlistOrder,
      details: askCall(id, (leader) => rescuedPool(holdingsOf(force), leader)),
    }),
  seekPsions: (force, id) => openOrder(force, { name: "seekPsions", order: seekPsionsOrder, details: askCall(id) }),
  raiseScore: (force, leader) =>
    openOrder(force, {
      name: "raiseScore",
      order: raiseScoreOrder,
      details({ ask }) {
        const { scores } = leaderNamed(force, leader).group;
        const choices = TESTED_SCORES.map((key) => ({
          key,
          label: `${t(`Field.${key}.label`)} ${scores[key]}`,
          value: key,
        }));
        const score = ask.choice("score", askLabel("score"), choices);
        ask.note(t(`Builder.score.${score}`));
        return { leader, score };
      },
    }),
  gift: (force, leader) =>
    openOrder(force, {
      name: "gift",
      order: giftOrder,
      details({ ask, stock }) {
        const gifts = giftsFor(leaderNamed(force, leader).leaderClass, stock).map((piece) => pieceChoice(piece));
        return { leader, piece: ask.choice("gift", askLabel("gift"), gifts) };
      },
    }),
};
