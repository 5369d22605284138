import type { Rules } from "../../rules/rules.ts";
import { sightLoss } from "../character/checks.ts";
import type { Specialization } from "../character/talents.ts";
import { PACES, type Pace, type Status } from "../health/status.ts";
import type { Weapon } from "../kit/items.ts";
import { isWithinReach } from "../kit/load.ts";
import { specialtyOf, type Operative } from "../operative.ts";
import { isMelee, skillWith, type Situation } from "./situation.ts";

/** One reason that the spread is wider or tighter. Its words are at `Operative.Factor.<name>`. */
export interface Factor {
  name: string;
  times: number;
}

class Product {
  value = 1;
  readonly #log: Factor[] | undefined;

  constructor(log: Factor[] | undefined) {
    this.#log = log;
  }

  by(name: string, times: number): void {
    if (times === 1) return;
    this.value *= times;
    this.#log?.push({ name, times });
  }
}

export function showsOnThermal({ traits }: Operative, pace: Pace): boolean {
  return pace !== "still" || !traits.includes("thermalMasking");
}

export function isWounded({ health }: Operative): boolean {
  return health.wounds.some(({ depth }) => depth > 0);
}

/** The sight that cuts through this gloom, if the attacker has one with power left. */
export function sightFor(attacker: Operative, target: Operative, { visibility, targetPace }: Situation) {
  if (visibility === "clear") return undefined;
  return attacker.gear.find(
    (item) =>
      (item.use === "thermal"
        ? showsOnThermal(target, targetPace)
        : item.use === "nightVision" && visibility !== "smoke") &&
      (item.capacity === 0 || item.charges > 0) &&
      item.place !== "pack" &&
      isWithinReach(attacker, item),
  );
}

function byCondition(
  spread: Product,
  attacker: Operative,
  weapon: Weapon,
  status: Status,
  { spread: by }: Rules,
): void {
  spread.by("hindrance", 1 + by.hindrance * status.hindrance);
  if (status.hurtArms > 0) spread.by("arm", by.arm ** (weapon.twoHanded ? status.hurtArms : status.hurtArms / 2));
  if (status.hurtHands > 0) spread.by("hand", by.hand ** (weapon.twoHanded ? status.hurtHands : status.hurtHands / 2));
  if (weapon.twoHanded && status.arms < 2) spread.by("oneHanded", by.oneHanded);
  if (sightLoss(status) > 0) spread.by("sight", by.sight ** sightLoss(status));
  if (attacker.health.timers.dazzled > 0) spread.by("dazzled", by.dazzled);
  spread.by("weak", 1 + by.weak * Math.max(0, weapon.minStrength - status.load.strength));
  spread.by("overload", 1 + by.overload * status.load.overload);
  spread.by("fatigue", 1 + (by.fatigue * Math.floor(attacker.health.fatigue / 10)) / 10);
  for (const piece of attacker.armor) if (piece.raised) spread.by("shield", by.shield);
  if (weapon.place !== "hands" && !weapon.thrown) spread.by("unready", by.unready);
}

function bySituation(
  spread: Product,
  attacker: Operative,
  weapon: Weapon,
  target: Operative,
  situation: Situation,
  rules: Rules,
): void {
  const { spread: by } = rules;
  const { mode, pace, visibility } = situation;
  const isGun = weapon.category !== "melee" && !weapon.thrown;
  if (mode === "aimed") spread.by("aimed", by.aimed / weapon.scope);
  if (mode === "burst") spread.by("burst", by.burst);
  if (isGun && attacker.stance !== "standing") spread.by(attacker.stance, by[attacker.stance]);
  if (pace !== "still" && !isMelee(weapon)) spread.by(pace, pace === "walk" ? by.walking : by.running);
  if (situation.suppressed) spread.by("suppressed", by.suppressed);
  if (situation.zeroG && !attacker.traits.includes("zeroGNative")) spread.by("zeroG", by.zeroG);
  if (situation.mounted) spread.by("mounted", by.mounted);
  if (situation.indirect) spread.by("indirect", by.indirect);
  if (visibility !== "clear" && !sightFor(attacker, target, situation))
    spread.by(visibility, 1 + ((by[visibility] - 1) * 4) / (attacker.attributes.perception + 2));
  if (isGun && situation.range > weapon.range && specialtyOf(attacker, "precisionShooting") === 0)
    spread.by("longRange", 1 + by.longRange * (situation.range / weapon.range - 1));
  if (situation.unaware) spread.by("unaware", by.unaware);
  else if (isMelee(weapon) && target.stance !== "prone")
    spread.by("parry", 1 + rules.reach.parry * (target.attributes.agility + target.skills.melee));
  spread.by("dodge", 1 + by.dodge * target.attributes.agility * PACES.indexOf(situation.targetPace));
  spread.by("referee", situation.modifier);
}

function steadies(name: Specialization, weapon: Weapon, situation: Situation, rules: Rules): boolean {
  const skill = skillWith(weapon);
  switch (name) {
    case "precisionShooting":
      return skill === "firearms" && situation.mode === "aimed";
    case "rapidFire":
      return skill === "firearms" && situation.mode === "burst";
    case "closeQuarters":
      return skill === "firearms" && situation.range <= rules.reach.closeQuarters;
    case "mountedWeapons":
      return situation.mounted;
    case "indirectFire":
      return situation.indirect;
    case "zeroGCombat":
      return situation.zeroG;
    case "ambush":
      return situation.unaware;
    case "bladeFighting":
      return skill === "melee" && weapon.form === "blade";
    case "improvisedWeapons":
      return weapon.improvised;
    case "grappling":
      return weapon.id === "unarmed";
    default:
      return false;
  }
}

/** One standard deviation of where the attack lands, in metres. With a log, it also lists each multiplier. */
export function spreadOf(
  attacker: Operative,
  weapon: Weapon,
  target: Operative,
  situation: Situation,
  status: Status,
  rules: Rules,
  log?: Factor[],
): number {
  const spread = new Product(log);
  bySituation(spread, attacker, weapon, target, situation, rules);
  byCondition(spread, attacker, weapon, status, rules);
  for (const name of attacker.specializations)
    if (steadies(name, weapon, situation, rules))
      spread.by(name, 1 - rules.spread.specialty * specialtyOf(attacker, name));
  if (attacker.traits.includes("killerInstinct") && isWounded(target)) spread.by("killerInstinct", rules.spread.killer);
  // The cone's half-angle is two standard deviations.
  const base = isMelee(weapon) ? rules.reach.meleeSpread : (weapon.spread / 2000) * Math.max(1, situation.range);
  return (base * spread.value) / (rules.spread.base + rules.spread.perSkill * attacker.skills[skillWith(weapon)]);
}
