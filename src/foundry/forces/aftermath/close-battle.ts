import * as z from "zod";
import { aftermathSchema, settleForce, type Aftermath } from "../../../engine/forces/aftermath.ts";
import { settleFallen, type Fallen } from "../../../engine/forces/fallen.ts";
import { resolveName } from "../../../engine/forces/force.ts";
import { groupIn } from "../../../engine/forces/holdings.ts";
import { Refusal } from "../../../engine/refusal.ts";
import { verdictSchema } from "../../../engine/strategy/stakes.ts";
import { defineRequest } from "../../actions/channel.ts";
import { requireReferee, type RequestContext } from "../../actions/request.ts";
import { noteCard, type Note } from "../../chat/note-card.ts";
import { currentDay } from "../../clock.ts";
import { worldDocument } from "../../compat.ts";
import type { Transaction } from "../../ledger/transaction.ts";
import { actorAt, figureFollowedBy, findActor, unitOf } from "../../models/units.ts";
import { settleStakes } from "../../war/battle-verdict.ts";
import { t } from "../../words.ts";
import { deleteWithTokens, tokensOf } from "../enrol.ts";
import { forceOf, isOurs } from "../members.ts";
import { awardInfamy, gainLines } from "../rewards.ts";
import { shareInfamy } from "./share-infamy.ts";

/** The card goes to everyone, so it speaks only of the players' side. */
const ifOurs = (actor: Actor.Implementation, lines: Note[]): Note[] => (isOurs(actor) ? lines : []);

function award(
  { unit, group: id, infamy }: Aftermath["leaders"][number],
  { transaction, rules }: RequestContext,
): Note[] {
  const actor = actorAt(unit);
  const group = groupIn(transaction.unit(actor), id);
  // He may be about to leave the unit for the infirmary, so the points go straight to his own actor.
  const own = figureFollowedBy(actor, group);
  return ifOurs(actor, awardInfamy(own ? transaction.unit(own).groups[0]! : group, infamy, rules));
}

function settle(fallen: Fallen, transaction: Transaction): Note[] {
  const actor = actorAt(fallen.unit);
  const force = actor.isToken ? undefined : forceOf(actor);
  const record = force && transaction.system(force, "force");
  if (record?.infirmary.some(({ figure }) => figure === actor.uuid)) throw new Refusal("AftermathStale");
  const unit = transaction.unit(actor);
  const group = settleFallen(fallen, unit, record, currentDay());
  const own = actor.type === "figure" ? actor : figureFollowedBy(actor, group);
  if (own) transaction.unit(own).force = fallen.dead ? "" : (force?.uuid ?? "");
  const days = force ? fallen.days : 0;
  const fate = fallen.dead ? "dead" : days > 0 ? "injured" : "fit";
  const data = { count: fallen.count, name: group.name, days, day: Math.floor(currentDay()) + days };
  return ifOurs(actor, [{ key: `Aftermath.card.${unit.scale === "infantry" ? "troop" : "craft"}.${fate}`, data }]);
}

function forceLines(row: Aftermath["forces"][number], aftermath: Aftermath, transaction: Transaction): Note[] {
  const actor = actorAt(row.force);
  const force = transaction.system(actor, "force");
  settleForce(row.force, force, aftermath, currentDay());
  const salvage = aftermath.salvage.filter(({ force: taker, count }) => taker === row.force && count > 0);
  const data = {
    name: actor.name,
    resolve: t(`Force.resolve.${resolveName(force.resolve)}`),
    pieces: salvage.map(({ count, thing }) => `${count} × ${thing.name}`).join(", "),
  };
  return ifOurs(actor, [
    { key: "Aftermath.card.resolve", data },
    ...(salvage.length > 0 ? [{ key: "Aftermath.card.salvage", data }] : []),
    ...gainLines(actor.name, row),
  ]);
}

/** A provisional actor goes with the last of its tokens. */
function clearAway(actors: readonly Actor.Implementation[], transaction: Transaction): void {
  const tokens = new Set(actors.flatMap(({ token }) => token ?? []));
  for (const token of tokens) transaction.delete(token);
  for (const actor of actors) {
    const base = actor.token ? game.actors.get(actor.token.actorId ?? "") : actor;
    const isSpent = base && unitOf(base).provisional && tokensOf(base).every((token) => tokens.has(token));
    if (base && (base === actor || isSpent)) deleteWithTokens(transaction, base);
  }
}

export const aftermathRequest = defineRequest({
  name: "force.aftermath",
  /** With no combat, it only tends a Force's fallen. */
  payload: z.object({ combat: z.string(), aftermath: aftermathSchema, verdict: verdictSchema.optional() }),
  handle({ combat: uuid, aftermath, verdict }, context) {
    const { sender, transaction } = context;
    requireReferee(sender);
    const combat = worldDocument(uuid);
    if (uuid && combat?.documentName !== "Combat") throw new Refusal("BattleClosed");
    if (combat) transaction.delete(combat);
    const war = settleStakes(uuid, verdict, context);
    const shared = shareInfamy(
      aftermath.forces.map(({ force }) => force),
      context,
    );
    const removed = aftermath.removals.flatMap(({ unit, removed: isRemoved }) => (isRemoved && findActor(unit)) || []);
    const stays = ({ unit }: { unit: string }): boolean => !removed.some((actor) => actor.uuid === unit);
    const infamy = aftermath.leaders.filter(stays).flatMap((row) => award(row, context));
    const fallen = aftermath.fallen.filter(stays).flatMap((row) => settle(row, transaction));
    const forces = aftermath.forces.flatMap((row) => forceLines(row, aftermath, transaction));
    clearAway(removed, transaction);
    const lines = [...war, ...shared, ...fallen, ...infamy, ...forces];
    return { card: noteCard({ key: combat ? "Aftermath.card.title" : "Aftermath.card.tended", lines }) };
  },
});
