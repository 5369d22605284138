import * as z from "zod";
import { D10, formatPool } from "../../../engine/dice/pool.ts";
import { raiseScore, takeGift } from "../../../engine/forces/leaders.ts";
import { enlistRescued, muster, seekPsions, type Levy } from "../../../engine/forces/muster.ts";
import { TESTED_SCORES } from "../../../engine/units/profile.ts";
import type { Note } from "../../chat/note-card.ts";
import { currentDay } from "../../clock.ts";
import { t } from "../../words.ts";
import type { Desk } from "../desk.ts";
import { defineOrder, destinationField, pieceField } from "./order.ts";

const callFields = z.object({ leader: z.string(), into: destinationField });

function callFor(details: z.infer<typeof callFields>, desk: Desk) {
  const leader = desk.leader(details.leader);
  const { unit, mention } = desk.destination(details.into, leader.unit, "infantry");
  const call = { holdings: desk.holdings, leader, into: unit, day: currentDay() };
  return { call, data: { leader: leader.mention, unit: mention } };
}

function levyLines({ pool, recruits, recruitName, tried, psions, channellers }: Levy, data: Note["data"]): Note[] {
  const lines: (Note | false)[] = [
    { key: "Force.card.levyRoll", data: { pool: formatPool(pool), count: recruits + psions } },
    recruits > 0 && { key: "Force.card.joined", data: { ...data, count: recruits, name: recruitName } },
    tried && recruits > 0 && psions === 0 && { key: "Force.card.noPsions" },
    psions > 0 && { key: "Force.card.psions", data: { count: psions } },
    channellers > 0 && { key: "Force.card.channellers", data: { count: channellers } },
  ];
  return lines.filter((line) => line !== false);
}

const levyOrder = (name: string, roll: typeof muster) =>
  defineOrder(name, callFields, (details, desk) => {
    const { call, data } = callFor(details, desk);
    const levy = roll(call, desk.context.dice, desk.terms);
    const dice = levy.throws.map(({ faces }) => ({ sides: D10, faces }));
    return { key: `Force.card.${name}`, data, lines: levyLines(levy, data), dice };
  });

export const musterOrder = levyOrder("muster", muster);
export const enlistOrder = levyOrder("enlist", enlistRescued);

export const seekPsionsOrder = defineOrder("seekPsions", callFields, (details, desk) => {
  const { call, data } = callFor(details, desk);
  const count = seekPsions(call, desk.terms);
  return { key: "Force.card.seekPsions", data, lines: [{ key: "Force.card.psionsJoined", data: { ...data, count } }] };
});

export const raiseScoreOrder = defineOrder(
  "raiseScore",
  z.object({ leader: z.string(), score: z.enum(TESTED_SCORES) }),
  ({ leader: id, score }, desk) => {
    const leader = desk.leader(id);
    const value = raiseScore(leader, score, desk.terms);
    return { key: "Force.card.raiseScore", data: { leader: leader.mention, score: t(`Field.${score}.label`), value } };
  },
);

export const giftOrder = defineOrder("gift", z.object({ leader: z.string(), piece: pieceField }), (details, desk) => {
  const leader = desk.leader(details.leader);
  const count = takeGift(desk.force, leader, details.piece, desk.terms);
  const lines = [{ key: "Force.card.stored", data: { count, name: details.piece.name } }];
  return { key: "Force.card.gift", data: { leader: leader.mention }, lines };
});
