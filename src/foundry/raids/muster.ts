import * as z from "zod";
import { highValueTarget, orderOfBattle } from "../../engine/encounters/provisional-force.ts";
import { READINESSES } from "../../engine/operatives/fight/state.ts";
import { OBJECTIVES } from "../../engine/operatives/raid/objective.ts";
import { MOST_A_SIDE } from "../../engine/operatives/raid/staging.ts";
import { Refusal } from "../../engine/refusal.ts";
import { areOpposed } from "../../engine/sector/allegiance.ts";
import { holderOf, type Location } from "../../engine/sector/location.ts";
import { hpLeft, strengthOf, type Group, type Member, type Unit } from "../../engine/units/unit.ts";
import { currentWar } from "../campaign/war-store.ts";
import { forceData, membersOf } from "../forces/members.ts";
import { actorAt, canFight, figureFollowedBy, unitOf } from "../models/units.ts";
import { loadStock } from "../stock.ts";

export const GARRISONS = ["Patrol", "Squad", "Platoon 1", "Platoon 2"] as const;

export const COMMANDS = ["leaders", "all"] as const;

export const raidOrderSchema = z.object({
  force: z.string(),
  objective: z.enum(OBJECTIVES),
  center: z.string(),
  /** One of `GARRISONS`, or a unit's UUID. */
  enemy: z.string(),
  readiness: z.enum(READINESSES),
  raiders: z.array(z.object({ unit: z.string(), group: z.string(), count: z.int().min(0).max(1_000_000) })),
  /** Whom players command. The rest act by themselves. */
  command: z.enum(COMMANDS),
  prepared: z.boolean(),
});
export type RaidOrder = z.infer<typeof raidOrderSchema>;

export interface Figure {
  group: Group;
  member: Member;
  /** Its unit's actor. One of a garrison has none. */
  actor?: Actor.Implementation | undefined;
  isTarget?: boolean;
}

export function siteOf(force: string): Location | undefined {
  const war = currentWar();
  return war?.locations.get(war.forces.get(force)?.place.ground?.location ?? "");
}

const isOnFoot = (unit: Unit): boolean => unit.scale === "infantry" && strengthOf(unit) > 0;

export const infantryOf = (force: Actor.Implementation): Actor.Implementation[] =>
  membersOf(force).filter((actor) => isOnFoot(unitOf(actor)));

export function enemyUnits(faction: string): Actor.Implementation[] {
  return game.actors.filter(
    (actor) =>
      canFight(actor) &&
      isOnFoot(unitOf(actor)) &&
      !unitOf(actor).provisional &&
      areOpposed(unitOf(actor).faction, faction),
  );
}

export function enemyCenters(location: Location, faction: string): Location["influenceCenters"] {
  return location.influenceCenters.filter((center) => areOpposed(holderOf(center, location), faction));
}

/** The fittest first. */
export function standing(group: Group, actor?: Actor.Implementation): Figure[] {
  const members = group.members.filter((member) => hpLeft(group, member) > 0).toSorted((a, b) => a.wounds - b.wounds);
  return members.map((member) => ({ group, member, actor }));
}

/** The actor of a leader or a named officer. */
export function ownActorOf({ actor, group }: Pick<Figure, "actor" | "group">): Actor.Implementation | undefined {
  return actor?.type === "figure" ? actor : actor && figureFollowedBy(actor, group);
}

export function keptOperative(figure: Actor.Implementation | undefined): Actor.Implementation | undefined {
  return figure && game.actors.find((actor) => actor.type === "operative" && actor.flags.bmd?.figure === figure.uuid);
}

function raidersFor(force: Actor.Implementation, picks: RaidOrder["raiders"]): Figure[] {
  const figures = infantryOf(force).flatMap((actor) =>
    unitOf(actor).groups.flatMap((group) => {
      const count = picks.find((pick) => pick.unit === actor.uuid && pick.group === group.id)?.count ?? 0;
      const fit = standing(group, actor);
      if (count > fit.length) throw new Refusal("Raid.TooFew", { name: group.name, most: fit.length });
      return fit.slice(0, count);
    }),
  );
  if (figures.length !== picks.reduce((sum, { count }) => sum + count, 0)) throw new Refusal("Raid.Stale");
  return figures;
}

async function defendersFor(enemy: string, location: Location, faction: string): Promise<Figure[]> {
  const entry = GARRISONS.find((name) => name === enemy);
  const actor = enemyUnits(faction).find(({ uuid }) => uuid === enemy);
  if (actor) return unitOf(actor).groups.flatMap((group) => standing(group, actor));
  if (!entry || !areOpposed(location.influence, faction)) return [];
  return orderOfBattle(location.influence, entry, await loadStock())
    .filter(({ system }) => isOnFoot(system))
    .flatMap(({ system, count }) =>
      Array.from({ length: count }, () => system.groups.flatMap((group) => standing(group))).flat(),
    );
}

export interface Muster {
  force: Actor.Implementation;
  faction: string;
  location: Location;
  raiders: Figure[];
  defenders: Figure[];
}

/** Both sides as they are now, or why there can be no raid. */
export async function muster(order: RaidOrder): Promise<Muster> {
  const force = actorAt(order.force);
  const { faction } = forceData(force);
  const location = siteOf(order.force);
  if (!location) throw new Refusal("Raid.NotLanded");
  if (game.combats.some(({ flags }) => flags.bmd?.fight?.stakes.includes(JSON.stringify(order.force)) === true))
    throw new Refusal("Raid.Running");
  const center = enemyCenters(location, faction).find(({ id }) => id === order.center);
  if (order.objective !== "ambush" && (!center || (order.objective === "assassinate" && !center.target)))
    throw new Refusal("Raid.NoCenter");
  const raiders = raidersFor(force, order.raiders);
  const defenders = await defendersFor(order.enemy, location, faction);
  if (center && order.objective === "assassinate") {
    const [officer] = highValueTarget(center.target, location.influence, await loadStock()).system.groups;
    defenders.push({ ...standing(officer!)[0]!, isTarget: true });
  }
  if (raiders.length === 0) throw new Refusal("Raid.Nobody");
  if (defenders.length === 0) throw new Refusal("Raid.NoEnemy");
  if (Math.max(raiders.length, defenders.length) > MOST_A_SIDE)
    throw new Refusal("Raid.TooMany", { most: MOST_A_SIDE });
  return { force, faction, location, raiders, defenders };
}
