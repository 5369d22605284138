import type { Force } from "../../engine/forces/force.ts";
import type { Holdings } from "../../engine/forces/holdings.ts";
import { highestInfamy } from "../../engine/forces/infamy.ts";
import { sizeOf, type SizeClass } from "../../engine/forces/size.ts";
import { Refusal } from "../../engine/refusal.ts";
import { areOpposed } from "../../engine/sector/allegiance.ts";
import type { Unit } from "../../engine/units/unit.ts";
import { systemOf } from "../models/schemas.ts";
import { canFight, findActor, unitOf, unitsWith } from "../models/units.ts";
import { currentRules } from "../settings.ts";

export function allForces(): Actor.Implementation[] {
  return game.actors.filter((actor) => actor.type === "force");
}

export function forceData(actor: Actor.Implementation): Force {
  const force = systemOf(actor, "force");
  if (!force) throw new Refusal("NotAForce");
  return force;
}

/** Whether every player may hear of it. One of them may also own some of the enemy. */
export function isOurs(actor: Actor.Implementation): boolean {
  const { faction } = systemOf(actor, "force") ?? unitOf(actor);
  return actor.hasPlayerOwner && !areOpposed(faction, "Crusaders");
}

const forceNamedBy = (actor: Actor.Implementation): string =>
  (systemOf(actor, "unit") ?? systemOf(actor, "figure"))?.force ?? "";

/** A figure who serves in a unit is in that unit's Force. */
export function forceOf(actor: Actor.Implementation): Actor.Implementation | undefined {
  const [squad] = actor.type === "figure" ? unitsWith(actor) : [];
  const force = findActor(forceNamedBy(squad ?? actor));
  return force?.type === "force" ? force : undefined;
}

/** Its units, and its figures who serve in none, so that nobody is counted twice. */
export function membersOf(force: Actor.Implementation): Actor.Implementation[] {
  return game.actors.filter(
    (actor) =>
      canFight(actor) && forceNamedBy(actor) === force.uuid && (actor.type === "unit" || unitsWith(actor).length === 0),
  );
}

export interface ForceSummary {
  faction: string;
  resolve: number;
  sizeClass: SizeClass;
  sizeBonus: number;
  /** Of its most infamous leader; 0 with no leader. */
  infamyLevel: number;
  units: Unit[];
}

export function summaryOf(actor: Actor.Implementation, rules = currentRules()): ForceSummary {
  const { faction, resolve } = forceData(actor);
  const units = membersOf(actor).map(unitOf);
  const { sizeClass, bonus } = sizeOf(units, rules);
  return { faction, resolve, sizeClass, sizeBonus: bonus, infamyLevel: highestInfamy(units, rules), units };
}

/** For reading only. */
export function holdingsOf(actor: Actor.Implementation): Holdings {
  return { force: forceData(actor), units: new Map(membersOf(actor).map((member) => [member.uuid, unitOf(member)])) };
}
