import * as z from "zod";
import { MOST_REWARD } from "../../../engine/forces/aftermath.ts";
import { store } from "../../../engine/forces/armory.ts";
import { offered } from "../../../engine/forces/catalogue.ts";
import { MOST_DAYS_OUT } from "../../../engine/forces/fallen.ts";
import { findPiece, piecesIn } from "../../../engine/forces/pieces.ts";
import { discharge } from "../../../engine/forces/recovery.ts";
import { Refusal } from "../../../engine/refusal.ts";
import { requireReferee } from "../../actions/request.ts";
import { currentDay } from "../../clock.ts";
import { returnToDuty } from "../days.ts";
import { worldStock } from "../offered-stock.ts";
import { reward } from "../rewards.ts";
import { countField, defineOrder, pieceField } from "./order.ts";

const gain = z.int().min(0).max(MOST_REWARD);

export const rewardOrder = defineOrder(
  "reward",
  z.object({ infamy: gain, isc: gain, supplies: gain, rescued: gain }),
  (gains, desk) => {
    const { sender, transaction, rules } = desk.context;
    requireReferee(sender);
    const lines = reward(transaction, desk.actor, gains, rules);
    if (lines.length === 0) throw new Refusal("NoReward");
    return { key: "Force.card.reward", data: { force: desk.mention }, lines };
  },
);

/** Anything at all, the enemy's included, taken outside a battle. */
export const captureOrder = defineOrder(
  "capture",
  z.object({ piece: pieceField, count: countField }),
  async ({ piece, count }, desk) => {
    requireReferee(desk.context.sender);
    store(desk.force, offered(findPiece(piecesIn(await worldStock()), piece), piece.name), count);
    const lines = [{ key: "Force.card.stored", data: { count, name: piece.name } }];
    return { key: "Force.card.capture", data: { force: desk.mention }, lines };
  },
);

export const stayOrder = defineOrder(
  "stay",
  z.object({ patient: z.string(), days: z.int().min(0).max(MOST_DAYS_OUT) }),
  ({ patient: id, days }, desk) => {
    requireReferee(desk.context.sender);
    const patient = desk.force.infirmary.find((candidate) => candidate.id === id);
    if (!patient) throw new Refusal("Gone");
    patient.returnDay = Math.floor(currentDay()) + days;
    const fit = discharge(desk.force, (candidate) => candidate === patient && days === 0);
    const stays = [{ key: "Force.card.stays", data: { count: patient.count, name: patient.name, days } }];
    const lines = days === 0 ? returnToDuty(desk.context.transaction, desk.actor, fit) : stays;
    return { key: "Force.card.stay", data: { force: desk.mention }, lines };
  },
);
