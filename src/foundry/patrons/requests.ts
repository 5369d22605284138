import * as z from "zod";
import { DEALINGS, makeDeal } from "../../engine/patrons/diplomacy.ts";
import { acceptDirective, closeDirective, directiveIn, issueDirective } from "../../engine/patrons/directives.ts";
import { patronOf } from "../../engine/patrons/lieutenants.ts";
import { prophetActs, PROPHET_ACTS } from "../../engine/patrons/prophet.ts";
import { buyReport, fundForce, scheme } from "../../engine/patrons/rivalry.ts";
import { seatHolder } from "../../engine/patrons/standing.ts";
import { type Agenda, AGENDAS, GOALS } from "../../engine/patrons/state.ts";
import { issueDirectives } from "../../engine/patrons/timetable.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { WarEvent } from "../../engine/war/events.ts";
import { locationFact } from "../../engine/war/facts.ts";
import { defineRequest } from "../actions/channel.ts";
import { type RequestContext, requireReferee } from "../actions/request.ts";
import { warIn } from "../campaign/append.ts";
import { enact, enactFor, ofForce, once } from "../covert/force-request.ts";
import { giveFinds } from "../covert/fortunes.ts";

const seen = z.object({ seen: z.string() });
const isc = z.int().min(1).max(1_000_000);

export const dealRequest = defineRequest({
  name: "patrons.deal",
  payload: ofForce.extend({ dealing: z.enum(DEALINGS), power: z.string(), subject: z.string() }),
  once,
  async handle(deal, context) {
    let events: WarEvent[] = [];
    const outcome = enactFor(context, "diplomacy", deal.force, (draft, crew) => {
      makeDeal(draft, deal, crew, context.dice);
      ({ events } = draft);
    });
    await giveFinds(events, context.transaction);
    return outcome;
  },
});

export const acceptRequest = defineRequest({
  name: "patrons.accept",
  payload: ofForce.extend({ directive: z.string() }),
  once,
  handle: ({ force, directive }, context) =>
    enactFor(context, "directive", force, (draft) => acceptDirective(draft, directive, force)),
});

function requireSeat(context: RequestContext, agenda: Agenda): void {
  const { sender } = context;
  if (!sender.isGM && seatHolder(warIn(context), agenda) !== sender.id) throw new Refusal("Patrons.notYourSeat");
}

/** A Force may give one up, and a lieutenant may withdraw one that nobody has taken. The rest is the referee's. */
export const closeRequest = defineRequest({
  name: "patrons.close",
  payload: seen.extend({ directive: z.string(), outcome: z.enum(["done", "failed", "withdrawn"]) }),
  once,
  handle({ directive, outcome }, context) {
    const { agenda, force } = directiveIn(warIn(context), directive);
    if (outcome === "failed" && force)
      return enactFor(context, "directive", force, (draft) => closeDirective(draft, directive, outcome));
    if (force) requireReferee(context.sender);
    requireSeat(context, agenda);
    const { patron } = patronOf(warIn(context), agenda);
    return enact(context, "directive", patron, (draft) => closeDirective(draft, directive, outcome));
  },
});

const lieutenantOrder = z.discriminatedUnion("act", [
  z.object({ act: z.literal("issue"), kind: z.enum(GOALS), location: z.string(), reward: isc }),
  z.object({ act: z.literal("fund"), force: z.string(), isc }),
  z.object({ act: z.literal("report"), location: z.string() }),
  z.object({ act: z.literal("scheme"), rival: z.enum(AGENDAS) }),
]);

export type LieutenantOrder = z.infer<typeof lieutenantOrder>;

export const lieutenantRequest = defineRequest({
  name: "patrons.order",
  payload: seen.extend({ agenda: z.enum(AGENDAS), order: lieutenantOrder }),
  once,
  handle({ agenda, order }, context) {
    requireSeat(context, agenda);
    const isBlind = "location" in order && !warIn(context).known.has(locationFact(order.location, "exists"));
    if (isBlind) throw new Refusal("NotInSector");
    const outcome = enact(context, "court", "", (draft) => {
      if (order.act === "issue") issueDirective(draft, { ...order, agenda });
      else if (order.act === "fund") fundForce(draft, agenda, order.force, order.isc);
      else if (order.act === "report") buyReport(draft, agenda, order.location);
      else scheme(draft, agenda, order.rival, context.dice);
    });
    // A card would name its sender.
    return { ...outcome, quiet: order.act === "report" || order.act === "scheme" };
  },
});

/** The referee has the Prophet act, or the lieutenants speak, ahead of their day. */
export const courtRequest = defineRequest({
  name: "patrons.court",
  payload: seen.extend({ act: z.enum([...PROPHET_ACTS, "directives"]) }),
  once,
  handle({ act }, context) {
    requireReferee(context.sender);
    return enact(context, "court", "", (draft) => {
      if (act === "directives") issueDirectives(draft);
      else prophetActs(draft, context.dice, act);
      if (draft.events.length === 0) throw new Refusal("Patrons.nothingNew");
    });
  },
});
