import * as z from "zod";
import { buildCommand, leaderDraftSchema, type LeaderDraft } from "../../../engine/forces/new-leader.ts";
import { Refusal } from "../../../engine/refusal.ts";
import { findEntry } from "../../../engine/stock/stock.ts";
import { addFigures } from "../../../engine/units/roster.ts";
import { defineRequest } from "../../actions/channel.ts";
import { requireReferee, type RequestContext } from "../../actions/request.ts";
import { noteCard } from "../../chat/note-card.ts";
import { currentDay } from "../../clock.ts";
import { systemOf } from "../../models/schemas.ts";
import { t } from "../../words.ts";
import { deploy, isBattlefield } from "../deploy.ts";
import { createForce, createMember, defaultImage, linkedToken, ownedBy } from "../enrol.ts";
import { forceOf } from "../members.ts";
import { offeredTo } from "../offered-stock.ts";

/** The dead have left their Force, so their player can begin again. */
export function leaderPlayedBy(user: User.Implementation): Actor.Implementation | undefined {
  return game.actors.find(
    (actor) =>
      (systemOf(actor, "figure")?.leaderClass ?? "none") !== "none" &&
      actor.ownership[user.id ?? ""] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER &&
      (Boolean(forceOf(actor)) || !systemOf(actor, "figure")?.condition.out),
  );
}

export function namesOf({ name: typed, squadName, forceName }: LeaderDraft) {
  const name = typed.trim();
  return {
    leader: name,
    squad: squadName.trim() || t("Builder.named.squad", { name }),
    force: forceName.trim() || t("Builder.named.force", { name }),
    lander: t("Builder.named.lander", { name }),
  };
}

interface Raising {
  draft: LeaderDraft;
  player: User.Implementation;
  scene?: Scene.Stored | undefined;
  overruled?: boolean;
}

/** Makes the leader, his squad, a lander and their Force. `data` fills the words of a card. */
export async function raiseCommand(
  { draft, player, scene, overruled }: Raising,
  { transaction, rules }: RequestContext,
) {
  const stock = await offeredTo("Crusaders", player);
  const { leader, squad, lander, force, faults } = buildCommand(draft, currentDay(), stock, rules);
  if (faults[0] && !overruled) throw faults[0];

  const names = namesOf(draft);
  const ownership = ownedBy(player);
  const model = stock.figures.find(({ system }) => system.leaderClass === draft.leaderClass);
  const forceUuid = createForce(transaction, names.force, force, ownership);
  leader.force = squad.force = forceUuid;
  const leaderEntry = { name: names.leader, img: model?.img ?? defaultImage("figure"), system: leader };
  const leaderUuid = createMember(transaction, "figure", leaderEntry, ownership);
  addFigures(squad, names.leader, leader, 1, leaderUuid);
  squad.groups.unshift(squad.groups.pop()!);
  const img = findEntry(stock.units, `${model?.name}'s squad`)?.img ?? defaultImage("unit");
  const squadEntry = { name: names.squad, img, system: squad };
  const squadUuid = createMember(transaction, "unit", squadEntry, ownership);
  createMember(
    transaction,
    "figure",
    { name: names.lander, img: lander.img, system: { ...lander.system, force: forceUuid } },
    ownership,
  );

  if (isBattlefield(scene)) deploy(transaction, scene, squadUuid, linkedToken("unit", squadEntry));
  if (!player.isGM) transaction.source(player).character = leaderUuid.split(".").at(-1)!;
  const data = {
    ...names,
    leaderClass: t(`Field.leaderClass.${draft.leaderClass}`),
    isc: force.isc,
    supplies: force.supplies,
  };
  return { forceUuid, data };
}

export const raiseRequest = defineRequest({
  name: "force.raise",
  payload: z.object({ draft: leaderDraftSchema, player: z.string(), scene: z.string(), overruled: z.boolean() }),
  async handle({ draft, player: playerId, scene: sceneId, overruled }, context) {
    const { sender } = context;
    const player = game.users.get(playerId);
    if (!player) throw new Refusal("Gone");
    if (overruled || player !== sender) requireReferee(sender);
    const existing = !sender.isGM && leaderPlayedBy(player);
    if (existing) throw new Refusal("HasLeader", { name: existing.name });
    if (!draft.name) throw new Refusal("Draft.name");
    const { data } = await raiseCommand({ draft, player, scene: game.scenes.get(sceneId), overruled }, context);
    return { card: noteCard({ key: "Builder.card", data, lines: [{ key: "Builder.cardLine", data }] }) };
  },
});
