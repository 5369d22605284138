import * as z from "zod";
import { idFrom } from "../../engine/dice/dice.ts";
import { Refusal } from "../../engine/refusal.ts";
import { acceptProposals, settleProposal } from "../../engine/strategy/enemy/council.ts";
import { beginWork, claimShip, drawRecruits } from "../../engine/strategy/holdings.ts";
import { absorbArmy, armyIn, makeMove } from "../../engine/strategy/moves.ts";
import { makeRuling, rulingSchema } from "../../engine/strategy/rulings.ts";
import { CRUSADERS, type Move, moveSchema, WORKS } from "../../engine/strategy/state.ts";
import { Draft } from "../../engine/war/draft.ts";
import { locationFact } from "../../engine/war/facts.ts";
import { defineRequest } from "../actions/channel.ts";
import { ownedActor, requireReferee, type RequestContext } from "../actions/request.ts";
import { appendToWar, warIn } from "../campaign/append.ts";
import { isNews } from "../campaign/event-text.ts";
import { warCard } from "../campaign/war-card.ts";
import { latestEntryId } from "../campaign/war-store.ts";
import { mayCommand } from "./command.ts";

/** The same click on the same state of the war happens once. Its card goes to chat only if the players hear of it. */
function defineWarAction<Payload extends z.ZodType>(
  name: string,
  schema: Payload,
  act: (payload: z.infer<Payload>, draft: Draft, context: RequestContext) => unknown,
): (payload: z.input<Payload>) => Promise<string> {
  const request = defineRequest({
    name: `war.${name}`,
    payload: z.object({ order: z.unknown(), seen: z.string() }),
    once: (payload) => JSON.stringify(payload),
    async handle({ order }, context) {
      const { data, error } = schema.safeParse(order);
      if (error) throw new Refusal("BadRequest", { path: error.issues[0]?.path.join(".") ?? "" });
      const draft = new Draft(warIn(context), context.rules);
      await act(data, draft, context);
      const { events } = draft;
      appendToWar(context, events);
      return { card: warCard({ heading: name, events }), quiet: !events.some(isNews) };
    },
  });
  return (order) => request.ask({ order, seen: latestEntryId() });
}

function requireCommand({ sender }: RequestContext, faction: string): void {
  if (!mayCommand(sender, faction)) throw new Refusal("Army.notYours");
}

/** Only the referee calls a swarm from outside, or sends the Crusaders where they have no map. */
function checkMove(move: Move, { war }: Draft, context: RequestContext): void {
  requireCommand(context, move.faction);
  if (!move.origin && !move.army) requireReferee(context.sender);
  const isBlind = move.faction === CRUSADERS && !war.known.has(locationFact(move.destination, "exists"));
  if (isBlind && !context.sender.isGM) throw new Refusal("NotInSector");
}

export const orderArmy = defineWarAction("army", moveSchema, (move, draft, context) => {
  checkMove(move, draft, context);
  makeMove(draft, move, context.id);
});

/** With no move, it is turned down. */
export const answerProposal = defineWarAction(
  "proposal",
  z.object({ proposal: z.string(), move: moveSchema.optional() }),
  ({ proposal: id, move }, draft, context) => {
    const proposal = draft.war.proposals.get(id);
    if (proposal) requireCommand(context, proposal.move.faction);
    if (move) checkMove(move, draft, context);
    settleProposal(draft, id, move);
  },
);

export const acceptAll = defineWarAction("proposals", z.array(z.string()), (factions, draft, { sender }) => {
  requireReferee(sender);
  acceptProposals(draft, (faction) => factions.includes(faction));
});

export const absorb = defineWarAction("absorb", z.string(), (army, draft, context) => {
  requireCommand(context, armyIn(draft.war, army).faction);
  absorbArmy(draft, army);
});

export const fieldArmy = defineWarAction("field", z.string(), async (army, draft, context) => {
  requireCommand(context, armyIn(draft.war, army).faction);
  await (await import("./fielding.ts")).takeTheField(draft, army, context);
});

export const standDown = defineWarAction(
  "standDown",
  z.object({ force: z.string(), location: z.string() }),
  async ({ force, location }, draft, context) =>
    (await import("./fielding.ts")).leaveTheField(draft, ownedActor(force, context.sender), location, context),
);

export const build = defineWarAction(
  "build",
  z.object({ location: z.string(), kind: z.enum(WORKS) }),
  ({ location, kind }, draft, { id }) => beginWork(draft, location, kind, idFrom(`work ${id}`)),
);

export const takeShip = defineWarAction(
  "ship",
  z.object({ work: z.string(), force: z.string() }),
  async ({ work, force }, draft, context) => {
    const actor = ownedActor(force, context.sender);
    const { faction } = claimShip(draft, work, force);
    await (await import("./fielding.ts")).commissionShip(actor, faction, context);
  },
);

export const takeRecruits = defineWarAction(
  "recruits",
  z.object({ force: z.string(), count: z.int().min(1).max(1_000_000) }),
  ({ force, count }, draft, { sender }) => drawRecruits(draft, ownedActor(force, sender).uuid, count),
);

export const rule = defineWarAction("ruling", rulingSchema, (ruling, draft, { id, sender }) => {
  requireReferee(sender);
  makeRuling(draft, ruling, id);
});

export const importRequest = defineRequest({
  name: "war.import",
  payload: z.object({ text: z.string() }),
  async handle({ text }, context) {
    requireReferee(context.sender);
    return (await import("./campaign-file.ts")).createCampaign(text, context);
  },
});
