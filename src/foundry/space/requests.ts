import * as z from "zod";
import { answerContact } from "../../engine/space/answers.ts";
import { chartNeighbours } from "../../engine/space/charting.ts";
import { ANSWERS } from "../../engine/space/choices.ts";
import { approachAnomaly, approachGuard } from "../../engine/space/contacts.ts";
import { beginBlockade, bombard, liftBlockade } from "../../engine/space/superiority.ts";
import type { WarEvent } from "../../engine/war/events.ts";
import { defineRequest } from "../actions/channel.ts";
import { requireReferee } from "../actions/request.ts";
import { enactFor, ofForce, once } from "../covert/force-request.ts";
import { giveFinds } from "../covert/fortunes.ts";

export const answerRequest = defineRequest({
  name: "space.answer",
  payload: ofForce.extend({ answer: z.enum(ANSWERS) }),
  once,
  async handle({ force, answer }, context) {
    if (answer === "fight") return (await import("./fleet-battle.ts")).beginFleetBattle(force, context);
    let events: WarEvent[] = [];
    const outcome = enactFor(context, "space", force, (draft, crew) => {
      answerContact(draft, force, answer, crew, context.dice);
      ({ events } = draft);
    });
    await giveFinds(events, context.transaction);
    return outcome;
  },
});

/** Sent when a fleet battle ends in the tracker, or by a referee who rules on it. */
export const verdictRequest = defineRequest({
  name: "space.verdict",
  payload: ofForce.extend({ isWon: z.boolean() }),
  once,
  async handle({ force, isWon }, context) {
    requireReferee(context.sender);
    return (await import("./fleet-battle.ts")).settleFleetBattle(force, isWon, context);
  },
});

export const MANOEUVRES = ["chart", "explore", "engage", "blockade", "lift", "bombard"] as const;

export const manoeuvreRequest = defineRequest({
  name: "space.manoeuvre",
  payload: ofForce.extend({ manoeuvre: z.enum(MANOEUVRES), location: z.string() }),
  once,
  handle: ({ force, manoeuvre, location }, context) =>
    enactFor(context, "space", force, (draft, crew) =>
      ({
        chart: () => chartNeighbours(draft, force),
        explore: () => approachAnomaly(draft, force),
        engage: () => approachGuard(draft, force, location),
        blockade: () => beginBlockade(draft, force, location, crew),
        lift: () => liftBlockade(draft, force),
        bombard: () => bombard(draft, force, location, crew, context.dice),
      })[manoeuvre](),
    ),
});
