import { gearValue } from "../units/profile.ts";
import type { Mode, Reach, Shooter } from "../volley/armament.ts";
import { COVERS, type Cover, type Situation } from "../volley/plan.ts";
import { areFriends, enemiesOf, isDeployed, nearestOf, rangeBetween, type Field, type Troop } from "./field.ts";
import { angleBetween } from "./ground.ts";
import { bannerOver, leaderIn, leaderOver, type Leader } from "./leadership.ts";
import { isChoking } from "./movement.ts";
import { hasTrait, lowest } from "./qualities.ts";
import { NOBODY } from "./state.ts";

/** What the battle does to one unit's attack, before any weapon is chosen. */
export interface Engagement extends Reach, Situation {
  range: number;
  moved: boolean;
  blind: boolean;
  protectionBonus: number;
}

function coverOf({ fighter }: Troop, fromWalls: number): Cover {
  const steps = Math.max(COVERS.indexOf(fighter.cover), fromWalls) + +fighter.tookCover;
  return COVERS[Math.min(steps, COVERS.length - 1)]!;
}

/** Cover is no help in an Assault. */
export function engagementOf(field: Field, attacker: Troop, target: Troop, mode: Mode): Engagement {
  const { blind, coverSteps } = field.ground.sightline(attacker.fighter, target.fighter, field.rules.battle.touch);
  return {
    mode,
    targetScale: target.unit.scale,
    range: rangeBetween(attacker, target),
    moved: attacker.fighter.moved,
    blind,
    cover: mode === "assault" ? "none" : coverOf(target, coverSteps),
    protectionBonus: bannerOver(field, target),
  };
}

/** Shields face the enemy that the unit last attacked, or else the nearest. */
function isFlanking(field: Field, attacker: Troop, target: Troop): boolean {
  if (!target.unit.groups.some((group) => gearValue(group, "shield") > 0)) return false;
  if (hasTrait(attacker.unit, "flying")) return true;
  const faced = field.troops[target.fighter.facing];
  const front = faced && isDeployed(faced) ? faced : (nearestOf(target, enemiesOf(field, target)) ?? attacker);
  return angleBetween(target.fighter, attacker.fighter, front.fighter) >= field.rules.battle.flankAngle;
}

function warthaneMarking({ troops, rules }: Field, attacker: Troop, target: Troop): Leader<"warthane"> | undefined {
  for (const troop of troops) {
    if (troop.fighter.marked !== target.index || !areFriends(troop, attacker) || !isDeployed(troop)) continue;
    const warthane = leaderIn(troop, "warthane", rules);
    if (warthane) return warthane;
  }
  return undefined;
}

/** Smoke, stealth and firing blind. None of them troubles an Assault. */
function obscurity({ rules }: Field, { fighter, unit }: Troop, { mode, blind }: Engagement): number {
  if (mode === "assault") return 0;
  const stealth = fighter.exposed ? 0 : lowest(unit, (group) => gearValue(group, "stealth"));
  return (
    fighter.smoke * rules.kit.smokeAccuracy - stealth + (blind && !fighter.revealed ? rules.ground.blindAccuracy : 0)
  );
}

/** Each psion that the Armacogitar can hold attacks twice, and harder as he grows. */
function amplify(field: Field, attacker: Troop, psions: readonly Shooter[]): void {
  const channeller = leaderOver(field, attacker, "armacogitar", ({ fighter }) => fighter.channelling);
  if (!channeller) return;
  let room = channeller.channelled;
  for (const shooter of psions) {
    const doubled = Math.min(room, shooter.count);
    room -= doubled;
    shooter.count += doubled;
    shooter.lethalityBonus += channeller.channelLethality;
  }
}

/** Adds the battle's bonuses and penalties to one unit's shooters. `isJoint` when other units fire with it. */
export function applyEdges(
  field: Field,
  attacker: Troop,
  target: Troop,
  engagement: Engagement,
  shooters: readonly Shooter[],
  isJoint = false,
): void {
  const { rules } = field;
  const warthane = warthaneMarking(field, attacker, target);
  const { firedOnBy } = target.fighter;
  const intersects = warthane !== undefined && (isJoint || (firedOnBy !== NOBODY && firedOnBy !== attacker.index));
  const flanking = intersects || isFlanking(field, attacker, target);
  const obscured = obscurity(field, target, engagement);
  const isCharge = engagement.mode === "assault" && engagement.moved;
  let hasPsions = false;
  for (const shooter of shooters) {
    const { group, weapon } = shooter;
    shooter.flanking ||= flanking;
    if (weapon.keywords.psionic) hasPsions = true;
    else shooter.accuracyBonus += obscured;
    if (isChoking(field, attacker.unit, group)) shooter.accuracyBonus += rules.ground.badAirAccuracy;
    if (warthane) shooter.accuracyBonus += warthane.markAccuracy;
    if (warthane) shooter.lethalityBonus += warthane.markLethality + (intersects ? rules.warthane.lethality : 0);
    if (isCharge && group.traits.includes("charge")) shooter.lethalityBonus += rules.charge.lethality;
  }
  if (hasPsions)
    amplify(
      field,
      attacker,
      shooters.filter(({ weapon }) => weapon.keywords.psionic),
    );
}
