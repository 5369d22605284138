import * as z from "zod";
import { type Crew, crewOf } from "../../engine/covert/crew.ts";
import { Refusal } from "../../engine/refusal.ts";
import { isPlayersSide } from "../../engine/war/discovery.ts";
import { Draft } from "../../engine/war/draft.ts";
import { forceIn } from "../../engine/war/war.ts";
import { type Outcome, ownedActor, type RequestContext } from "../actions/request.ts";
import { appendToWar, warIn } from "../campaign/append.ts";
import { warCard } from "../campaign/war-card.ts";
import { forceData, membersOf } from "../forces/members.ts";
import { actorAt, unitOf } from "../models/units.ts";
import { currentRules } from "../settings.ts";

/** `seen` is the last entry that the sender had seen, so that a double click does a thing once. */
export const ofForce = z.object({ force: z.string(), seen: z.string() });
export const once = (payload: object): string => JSON.stringify(payload);

export function crewFor(force: string): Crew {
  const actor = actorAt(force);
  return crewOf(membersOf(actor).map(unitOf), forceData(actor).isc, currentRules());
}

/** Runs a procedure on the war, logs it, and reports it under `BMD.War.card.<heading>`. */
export function enact(context: RequestContext, heading: string, name: string, run: (draft: Draft) => void): Outcome {
  const draft = new Draft(warIn(context), context.rules);
  run(draft);
  appendToWar(context, draft.events);
  return { card: warCard({ heading, name, events: draft.events }) };
}

/** As `enact`, for a Force of the players' side that the sender commands. */
export function enactFor(
  context: RequestContext,
  heading: string,
  force: string,
  run: (draft: Draft, crew: Crew) => void,
): Outcome {
  ownedActor(force, context.sender);
  const { name, faction } = forceIn(warIn(context), force);
  if (!isPlayersSide(faction)) throw new Refusal("Covert.side");
  return enact(context, heading, name, (draft) => run(draft, crewFor(force)));
}
