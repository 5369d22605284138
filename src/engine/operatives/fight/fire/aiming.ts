import { attackBar, planAttack, type Plan } from "../../attack/plan.ts";
import { isMelee, skillWith, type FireMode, type Situation } from "../../attack/situation.ts";
import type { Factor } from "../../attack/spread.ts";
import type { Facing } from "../../body/regions.ts";
import type { Point } from "../../body/silhouette.ts";
import { UNARMED, type Weapon } from "../../kit/items.ts";
import { isWithinReach } from "../../kit/load.ts";
import type { ActionOf } from "../action.ts";
import { actorOf, distance, isPresent, type Fight, type Fighter } from "../fight.ts";
import { contactWith, isAlert, sees } from "../fog/contacts.ts";
import { aheadOf } from "../fog/spotting.ts";
import { lineOfFire, muzzleOf, screensBetween, visibilityBetween, type CoverScreen } from "../ground/sight-lines.ts";
import { canConcentrate, handsLeft, ROUNDING, slowed } from "../turns/timeline.ts";

export type Strike = ActionOf<"shoot" | "melee">;

export interface Aim extends Situation {
  screens: readonly CoverScreen[];
}

export const weaponInHand = ({ operative }: Fighter): Weapon | undefined =>
  operative.weapons.find(({ place }) => place === "hands");

export function weaponNamed(fighter: Fighter, id: string | undefined): Weapon | undefined {
  if (id === UNARMED.id) return UNARMED;
  return id === undefined ? weaponInHand(fighter) : fighter.operative.weapons.find((weapon) => weapon.id === id);
}

export function meleeWeaponOf(fighter: Fighter): Weapon {
  const { operative } = fighter;
  const held = weaponInHand(fighter);
  if (held && isMelee(held)) return held;
  const isHandy = (weapon: Weapon): boolean => weapon.place !== "pack" && isWithinReach(operative, weapon);
  return operative.weapons.find((weapon) => isMelee(weapon) && isHandy(weapon)) ?? UNARMED;
}

export function weaponFor(fighter: Fighter, { kind, weapon }: Strike): Weapon | undefined {
  return kind === "melee" && weapon === undefined ? meleeWeaponOf(fighter) : weaponNamed(fighter, weapon);
}

function sideSeen(target: Fighter, from: Point): Facing {
  const ahead = aheadOf(target, from);
  if (Math.abs(ahead) >= 0.5) return ahead > 0 ? "front" : "back";
  const facing = target.facing ?? 0;
  return Math.cos(facing) * (from.y - target.y) > Math.sin(facing) * (from.x - target.x) ? "right" : "left";
}

/** A plain attack from a point: all that the ground, the light and the two fighters' states settle. */
export function aimFrom(fight: Fight, attacker: Fighter, from: Point, height: number, target: Fighter): Aim {
  return {
    range: distance(from, target),
    mode: "snap",
    aim: undefined,
    facing: sideSeen(target, from),
    screens: screensBetween(fight, from, height, target),
    pace: "still",
    targetPace: target.pace,
    visibility: visibilityBetween(fight, from, target),
    suppressed: attacker.suppressed,
    unaware: target.surprised || !(isAlert(fight, target) && contactWith(target, attacker)),
    zeroG: fight.map.zeroG,
    mounted: false,
    indirect: false,
    modifier: 1,
  };
}

export function aimAt(fight: Fight, attacker: Fighter, target: Fighter, action?: Strike): Aim {
  const aim = aimFrom(fight, attacker, attacker, muzzleOf(fight, attacker.height), target);
  aim.aim = action?.aim;
  if (action?.kind !== "shoot") return aim;
  aim.mode = action.mode;
  aim.modifier = action.modifier ?? 1;
  if (action.onTheMove) aim.pace = attacker.pace;
  return aim;
}

export function isExpertWith({ rules }: Fight, { operative }: Fighter, weapon: Weapon): boolean {
  return operative.skills[skillWith(weapon)] >= rules.timing.expert;
}

/** Seconds of Hands, before wounds. */
export function secondsToFire(fight: Fight, fighter: Fighter, weapon: Weapon, mode: FireMode): number {
  const { timing } = fight.rules;
  return mode === "aimed" && isExpertWith(fight, fighter, weapon) ? timing.aimedExpert : timing[mode];
}

/** Settles whether a shot overlaps the fighter's move: only if it asks to, or has no time to wait. Aiming always waits. */
function timedShot(fight: Fight, fighter: Fighter, weapon: Weapon, action: ActionOf<"shoot">): ActionOf<"shoot"> {
  const { turn } = fight;
  const canOverlap = action.mode !== "aimed" && Math.max(turn.hands, turn.focus, turn.settledAt) < turn.movingUntil;
  const seconds = slowed(fight, fighter, secondsToFire(fight, fighter, weapon, action.mode));
  const onTheMove = canOverlap && (action.onTheMove || handsLeft(turn) + ROUNDING < seconds);
  return onTheMove === (action.onTheMove ?? false) ? action : { ...action, onTheMove };
}

function targetBar(fight: Fight, attacker: Fighter, target: Fighter): string | undefined {
  if (target === attacker) return "Fight.Bar.self";
  if (target.side !== attacker.side && !sees(attacker, target)) return "Fight.Bar.unseen";
  if (!isPresent(target)) return "Fight.Bar.absent";
  return lineOfFire(fight, attacker, target) === 0 ? "Fight.Bar.noLine" : undefined;
}

export interface Lined {
  target: Fighter;
  weapon: Weapon;
  situation: Aim;
  action: Strike;
}

/** The attack as it would be made now, or why it cannot be. */
export function lineUp(fight: Fight, attacker: Fighter, wanted: Strike): Lined | string {
  const target = fight.byId.get(wanted.target);
  const weapon = weaponFor(attacker, wanted);
  if (!target) return "Fight.Bar.absent";
  if (!weapon) return "Fight.Bar.noWeapon";
  if (weapon.blast > 0) return "Fight.Bar.isBlast";
  if (isMelee(weapon) !== (wanted.kind === "melee")) return isMelee(weapon) ? "Fight.Bar.notGun" : "Fight.Bar.notMelee";
  const bar = targetBar(fight, attacker, target);
  if (bar) return bar;
  const action = wanted.kind === "shoot" ? timedShot(fight, attacker, weapon, wanted) : wanted;
  const situation = aimAt(fight, attacker, target, action);
  const own = attackBar(attacker.operative, weapon, situation, fight.rules, attacker.status);
  if (own) return `Operative.Bar.${own}`;
  if (situation.mode === "aimed" && attacker.suppressed) return "Fight.Bar.suppressed";
  if (situation.mode === "aimed" && !canConcentrate(attacker)) return "Fight.Bar.focus";
  return { target, weapon, situation, action };
}

export interface AttackPreview {
  plan: Plan;
  situation: Situation;
  factors: Factor[];
}

/** The very plan that is rolled, unless the target reacts first. It does not ask whether there is time. */
export function previewAttack(fight: Fight, action: Strike, attacker = actorOf(fight)): AttackPreview | string {
  const lined = attacker ? lineUp(fight, attacker, action) : "Fight.Bar.absent";
  if (typeof lined === "string") return lined;
  const { target, weapon, situation } = lined;
  const factors: Factor[] = [];
  const { operative, status } = attacker!;
  const plan = planAttack(operative, weapon, target.operative, situation, fight.rules, status, factors);
  return { plan, situation, factors };
}
