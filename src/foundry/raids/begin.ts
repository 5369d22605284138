import { statusOf } from "../../engine/operatives/health/status.ts";
import { operativeFor, resupply } from "../../engine/operatives/raid/conversion.ts";
import { stageRaid } from "../../engine/operatives/raid/staging.ts";
import type { OperativeStock } from "../../engine/operatives/stock.ts";
import { Refusal } from "../../engine/refusal.ts";
import { hpLeft } from "../../engine/units/unit.ts";
import { requireReferee, type Outcome, type RequestContext } from "../actions/request.ts";
import { placeName } from "../campaign/names.ts";
import { noteCard } from "../chat/note-card.ts";
import { mentionOf } from "../disclosure.ts";
import { beginFight, type Person } from "../fights/begin.ts";
import { loadOperativeStock } from "../operatives/actors.ts";
import { CREW, operativeToken } from "../operatives/token-source.ts";
import { t } from "../words.ts";
import { keptOperative, muster, ownActorOf, raidOrderSchema, type Figure } from "./muster.ts";
import type { Origin, Stakes } from "./stakes.ts";

const playersOf = (actor: Actor.Implementation | undefined): string[] =>
  game.users
    .filter((user) => !user.isGM && actor?.testUserPermission(user, "OWNER") === true)
    .flatMap(({ id }) => id ?? []);

/** A raider with a figure actor of his own gets an operative that outlasts the raid. */
function personFor(
  figure: Figure,
  isRaider: boolean,
  stock: OperativeStock,
  { transaction, rules }: RequestContext,
): Person {
  const own = isRaider ? ownActorOf(figure) : undefined;
  const owners = isRaider ? playersOf(own ?? figure.actor) : [];
  const kept = keptOperative(own);
  if (kept) {
    const operative = transaction.system(kept, "operative");
    if (statusOf(operative, rules).state !== "active") throw new Refusal("Raid.Unfit", { name: kept.name });
    resupply(operative, figure.group, stock, rules);
    return { operative, actor: kept.uuid };
  }
  const { img, system: operative } = operativeFor(figure.group, figure.member, stock, rules);
  if (!own) return { operative, img, owners };
  const look = { name: own.name, img, system: Object.assign(operative, { side: CREW, scouted: true }) };
  const actor = transaction.create("Actor", {
    ...look,
    type: "operative",
    ownership: { ...own.ownership },
    prototypeToken: operativeToken(look, true, t("Unit.contact")),
    flags: { bmd: { figure: own.uuid } },
  });
  return { operative, actor, img, owners };
}

/** Figures of one name are numbered. */
function namesOf(figures: Figure[]): string[] {
  const alike = Map.groupBy(figures, ({ group }) => group.name);
  return figures.map((figure) => {
    const { name } = figure.group;
    return alike.get(name)!.length > 1 ? `${name} ${alike.get(name)!.indexOf(figure) + 1}` : name;
  });
}

export async function beginRaid(sent: unknown, context: RequestContext): Promise<Outcome> {
  requireReferee(context.sender);
  const { data: order, error } = raidOrderSchema.safeParse(sent);
  if (error) throw new Refusal("BadRequest", { path: error.issues[0]?.path.join(".") ?? "" });
  const { force, faction, location, raiders, defenders } = await muster(order);
  const stock = await loadOperativeStock();
  const people: Record<string, Person> = {};
  const origins: Origin[] = [];
  const enlist = (figures: Figure[], isRaider: boolean) =>
    namesOf(figures).map((name, index) => {
      const { group, member, actor, isTarget = false } = figures[index]!;
      const id = `figure${origins.length}`;
      const { operative } = (people[id] = personFor(figures[index]!, isRaider, stock, context));
      if (order.command === "leaders" && !people[id].actor) people[id].owners = [];
      const woundsBefore = operative.health.woundsTaken;
      origins.push({
        id,
        unit: actor?.uuid ?? "",
        group: group.id,
        wounds: member.wounds,
        hp: hpLeft(group, member),
        woundsBefore,
        isTarget,
      });
      return { id, name };
    });
  const { objective, readiness, center, prepared } = order;
  const sides = { raiders: enlist(raiders, true), defenders: enlist(defenders, false) };
  const state = stageRaid(
    { objective, readiness, sideNames: [force.name, t("Raid.enemySide")], ...sides },
    context.dice,
  );
  const stakes: Stakes = { raid: { force: force.uuid, faction, location: location.id, center, objective }, origins };
  const place = placeName(location.id, null);
  beginFight(context, { name: t("Raid.name", { place }), state, people, stakes, prepared });
  return {
    card: noteCard({
      key: "Raid.begun",
      data: { name: mentionOf(force), place },
      lines: [{ key: `Raid.Hint.${objective}` }],
    }),
  };
}
