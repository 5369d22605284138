import type { Rules } from "../../rules/rules.ts";
import { ANATOMY, type Facing } from "../body/regions.ts";
import { CELLS_IN_METRE, silhouetteOf, type Point, type Silhouette } from "../body/silhouette.ts";
import { statusOf, type Status } from "../health/status.ts";
import { BREAKING } from "../health/stress.ts";
import type { Weapon } from "../kit/items.ts";
import { isWithinReach } from "../kit/load.ts";
import { specialtyOf, type Operative } from "../operative.ts";
import { isMelee, skillWith, type Screen, type Situation } from "./situation.ts";
import { isWounded, spreadOf, type Factor } from "./spread.ts";

/** An attack with everything settled but the dice. Its odds and its roll both start from here. */
export interface Plan {
  weapon: Weapon;
  target: Operative;
  silhouette: Silhouette;
  facing: Facing;
  screens: readonly Screen[];
  /** The aim point, and one standard deviation about it, in metres. */
  x: number;
  y: number;
  spread: number;
  /** For a blast: one standard deviation of where it lands, in metres along the ground. */
  scatter: number;
  /** Rounds spent, and the projectiles that they make. A blast makes fewer the further off it lands. */
  rounds: number;
  projectiles: number;
  penetration: number;
  energy: number;
  /** What multiplies the stress of being fired at. */
  menace: number;
  rules: Rules;
}

function mightOf({ attributes }: Operative, rules: Rules): number {
  return 1 + rules.reach.perStrength * (attributes.strength - 3);
}

/** Metres. */
export function reachOf(attacker: Operative, weapon: Weapon, rules: Rules): number {
  if (weapon.thrown) return weapon.range * mightOf(attacker, rules);
  return isMelee(weapon) || weapon.form === "spray" ? weapon.range : weapon.range * rules.reach.longest;
}

/** Why the attack cannot be made. Its words are at `Refusal.Operative.Bar`. */
export function attackBar(
  attacker: Operative,
  weapon: Weapon,
  situation: Situation,
  rules: Rules,
  status: Status = statusOf(attacker, rules),
): string | undefined {
  const { aim, range, mode } = situation;
  if (status.state !== "active") return status.state;
  if (status.morale >= BREAKING) return "morale";
  if (status.arms === 0) return "noArms";
  if (status.eyes === 0 && !isMelee(weapon)) return "blind";
  if (!isWithinReach(attacker, weapon) || weapon.place === "pack") return "packed";
  if (weapon.capacity > 0 && weapon.rounds === 0) return "empty";
  if (weapon.minStrength > status.load.strength + 1) return "tooHeavy";
  if (situation.pace === "sprint" && !isMelee(weapon)) return "sprinting";
  if (mode === "burst" && !weapon.automatic) return "noBurst";
  if (situation.indirect && weapon.blast === 0) return "notLobbed";
  if (range > reachOf(attacker, weapon, rules)) return "range";
  const isCalled = typeof aim === "string" && ANATOMY[aim].kind !== "torso";
  return isCalled && range > weapon.range && !weapon.thrown && specialtyOf(attacker, "precisionShooting") === 0
    ? "calledShot"
    : undefined;
}

/** The middle of the trunk, or of whatever shows above the cover. */
function centreOfMass({ centres, rows }: Silhouette, size: number, screens: readonly Screen[]): Point {
  const trunk = centres.chest ?? centres.hull!;
  const top = (rows / CELLS_IN_METRE) * size;
  const x = trunk.x * size;
  let y = trunk.y * size;
  for (const screen of screens)
    if (screen.left <= x && x <= screen.right && screen.top < top)
      y = Math.max(y, screen.top + (top - screen.top) * 0.3);
  return { x, y };
}

function aimPoint(target: Operative, { aim, facing, screens }: Pick<Situation, "aim" | "facing" | "screens">): Point {
  if (typeof aim === "object") return aim;
  const silhouette = silhouetteOf(target.body, target.stance, facing);
  const centre = aim && silhouette.centres[aim];
  return centre
    ? { x: centre.x * target.size, y: centre.y * target.size }
    : centreOfMass(silhouette, target.size, screens);
}

/** Changes nothing and checks nothing: see `attackBar`. */
export function planAttack(
  attacker: Operative,
  weapon: Weapon,
  target: Operative,
  situation: Situation,
  rules: Rules,
  status: Status = statusOf(attacker, rules),
  log?: Factor[],
): Plan {
  const { facing, screens } = situation;
  const isBlast = weapon.blast > 0;
  const spread = spreadOf(attacker, weapon, target, situation, status, rules, log);
  const { x, y } = aimPoint(target, isBlast ? { aim: undefined, facing, screens: [] } : situation);
  const wanted = situation.mode === "burst" ? rules.reach.burstRounds : 1;
  const rounds = weapon.capacity > 0 ? Math.max(1, Math.min(wanted, weapon.rounds)) : wanted;

  const { specialty } = rules.wound;
  const isHeavy = skillWith(weapon) === "heavyWeapons";
  const isByHand = weapon.category === "melee";
  const might = isByHand ? mightOf(attacker, rules) : Math.min(1, Math.sqrt(weapon.range / situation.range));
  const power = isBlast ? 1 : might;
  let energy = weapon.energy * power;
  if (isByHand && situation.unaware) energy *= 1 + 3 * specialty * specialtyOf(attacker, "assassination");
  if (attacker.traits.includes("killerInstinct") && isWounded(target)) energy *= rules.wound.killer;
  return {
    weapon,
    target,
    silhouette: silhouetteOf(target.body, target.stance, facing),
    facing,
    screens,
    x,
    y,
    spread: isBlast ? rules.reach.fragmentSpread : spread,
    scatter: isBlast ? spread : 0,
    rounds,
    projectiles: isBlast ? weapon.pellets : rounds * weapon.pellets,
    penetration: weapon.penetration * power * (isHeavy ? 1 + specialty * specialtyOf(attacker, "antiArmor") : 1),
    energy,
    menace: Math.sqrt(rounds) * (isHeavy ? 1 + specialtyOf(attacker, "suppressionTactics") / 2 : 1),
    rules,
  };
}

/** The fragments that fly at a body this many metres from a blast. */
export function fragmentsAt({ weapon, projectiles }: Plan, distance: number): number {
  return distance >= weapon.blast ? 0 : Math.ceil(projectiles * (1 - distance / weapon.blast) ** 2);
}

/** The reverse: at least this many fragments fly within the distance that it gives. */
export function distanceForFragments({ weapon, projectiles }: Plan, fragments: number): number {
  return weapon.blast * (1 - Math.sqrt((fragments - 1) / projectiles));
}
