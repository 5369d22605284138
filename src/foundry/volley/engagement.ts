import { applyEdges, engagementOf } from "../../engine/battle/engagement.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import { spendCharge } from "../../engine/units/equipment.ts";
import { standingIn, type Unit } from "../../engine/units/unit.ts";
import { bestWeapon, shooterOf, weaponBar, type Reach, type Shooter } from "../../engine/volley/armament.ts";
import { COVERS, type Situation } from "../../engine/volley/plan.ts";
import type { BattleContext } from "../battle/drafting.ts";
import { checkFiringLine, firingLine, payForVolley, type FiringLine } from "../battle/firing.ts";
import { actorAt } from "../models/units.ts";
import { weaponKey, type FireOrder } from "./fire-order.ts";

export interface Attacker {
  actor: Actor.Implementation;
  unit: Unit;
  reach: Reach;
  shooters: Shooter[];
}

export interface Engagement {
  attackers: Attacker[];
  target: Actor.Implementation;
  defender: Unit;
  situation: Situation;
  line: FiringLine | undefined;
  /** The referee has overruled its cost. */
  isFree: boolean;
}

function shootersFor(order: FireOrder, uuid: string, unit: Unit, reach: Reach, rules: Rules): Shooter[] {
  return unit.groups.flatMap((group) => {
    const chosen = order.weapons[weaponKey(uuid, group.id)];
    const weapon =
      chosen === undefined ? bestWeapon(group, reach, rules) : group.weapons.find(({ name }) => name === chosen);
    if (!weapon || weaponBar(group, weapon, reach, rules) || standingIn(group) === 0) return [];
    return [{ ...shooterOf(group, weapon), accuracyBonus: order.accuracyBonus, lethalityBonus: order.lethalityBonus }];
  });
}

/** Who can shoot with what, and at what. The fire dialog's odds and the volley itself both start here. */
export function engage(order: FireOrder, unitOf: (actor: Actor.Implementation) => Unit, rules: Rules): Engagement {
  if (order.attackers.includes(order.target)) throw new Refusal("OwnTarget");
  const target = actorAt(order.target);
  const defender = unitOf(target);
  const actors = [...new Set(order.attackers)].map(actorAt);
  const line = firingLine(actors, target, order, rules);
  const found = line?.attackers.map((troop) => engagementOf(line.field, troop, line.target, order.mode)) ?? [];
  const attackers = actors.map((actor, index) => {
    const unit = unitOf(actor);
    const { range, moved = false, blind = false } = found[index] ?? {};
    const limits = { range: order.range ?? range, moved: moved && !order.overrule, blind: blind && !order.overrule };
    const reach = { mode: order.mode, targetScale: defender.scale, ...limits };
    return { actor, unit, reach, shooters: shootersFor(order, actor.uuid, unit, reach, rules) };
  });
  const isJoint = attackers.filter(({ shooters }) => shooters.length > 0).length > 1;
  line?.attackers.forEach((troop, index) => {
    applyEdges(line.field, troop, line.target, found[index]!, attackers[index]!.shooters, isJoint);
  });
  // One Damage Pool meets one cover: the best that the target has against any of them.
  const coverFound = COVERS.findLast((cover) => found.some((each) => each.cover === cover)) ?? "none";
  const protectionBonus = order.protectionBonus + (found[0]?.protectionBonus ?? 0);
  const situation = { mode: order.mode, cover: order.cover ?? coverFound, protectionBonus };
  return { attackers, target, defender, situation, line, isFree: order.overrule };
}

/** Refuses a volley that cannot happen, with the reason. */
export function checkEngagement({ attackers, defender, line, isFree }: Engagement, rules: Rules): void {
  if (defender.groups.every((group) => standingIn(group) === 0)) throw new Refusal("TargetDown");
  if (line && !isFree) checkFiringLine(line);
  if (attackers.some(({ shooters }) => shooters.length > 0)) return;
  const bars = attackers.flatMap(({ unit, reach }) =>
    unit.groups
      .filter((group) => standingIn(group) > 0)
      .flatMap((group) => group.weapons.map((weapon) => weaponBar(group, weapon, reach, rules))),
  );
  const telling = bars.find((bar) => bar !== "assaultOnly") ?? bars[0];
  throw new Refusal(`CannotFire.${bars.includes(undefined) ? "held" : (telling ?? "unarmed")}`);
}

/** What the attack costs the attackers, whose units are drafts. */
export function spendAttack({ attackers, line, isFree }: Engagement, context: BattleContext): void {
  for (const { weapon } of attackers.flatMap(({ shooters }) => shooters)) spendCharge(weapon);
  if (line && !isFree)
    payForVolley(
      line,
      attackers.map(({ shooters }) => shooters),
      context,
    );
}
