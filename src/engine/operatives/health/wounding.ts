import type { Rules } from "../../rules/rules.ts";
import { ANATOMY, type Region, type Tissue } from "../body/regions.ts";
import type { Part } from "../body/silhouette.ts";
import type { DamageType, Weapon } from "../kit/items.ts";
import type { Operative } from "../operative.ts";
import {
  ARTERIAL_BLEED,
  CRITICAL,
  DEEP,
  MINIMAL_BLEED,
  OVERWHELMING,
  SHALLOW,
  SURFACE,
  type ArmorResult,
  type Impairment,
  type Wound,
} from "./health.ts";
import { addStress } from "./stress.ts";

/** The wound die: the angle and the path of one round. */
export const LUCK_FACES = 10;

export function luckOf(face: number, rules: Rules): number {
  return 1 + (face - (LUCK_FACES + 1) / 2) * rules.wound.luck;
}

export function armorResult(penetration: number, protection: number, { armor }: Rules): ArmorResult {
  if (penetration > protection * armor.penetrates || protection === 0) return "full";
  if (penetration > protection * armor.partial) return "penetrates";
  if (penetration > protection * armor.stopped) return "partial";
  return penetration > protection * armor.deflected ? "stopped" : "deflected";
}

function forceOf(target: Operative, { region, graze }: Part, armor: ArmorResult, energy: number, rules: Rules): number {
  let force = energy / target.size;
  if (armor === "stopped") return 0;
  if (armor === "partial") force *= rules.armor.partialForce;
  if (armor === "penetrates") force *= rules.armor.penetratesForce;
  if (graze) force *= rules.wound.graze;
  const { kind } = ANATOMY[region];
  if (kind === "head" || kind === "torso") force *= rules.wound.torso;
  for (const wound of target.health.wounds)
    if (wound.region === region && wound.depth > SURFACE) return force * rules.wound.repeated;
  return force;
}

function depthOf(force: number, { wound }: Rules): number {
  return +(force >= wound.shallow) + +(force >= wound.deep) + +(force >= wound.critical);
}

function impairmentOf({ region }: Part, tissue: Tissue, depth: number): Impairment {
  const { kind, limb } = ANATOMY[region];
  if (depth === SURFACE) return "none";
  if (tissue === "leftEye" || tissue === "rightEye") return "eye";
  if (!limb) return depth >= DEEP && kind === "torso" ? "torso" : "none";
  if (depth === CRITICAL || (depth === DEEP && tissue === "bone")) return "immobilized";
  return kind === "leg" ? "limp" : kind === "hand" ? "hand" : "arm";
}

/** The wound that a blow makes. It changes nothing and rolls nothing, so the odds can try every case. */
export function woundFrom(
  target: Operative,
  part: Part,
  { calibre, damage, form }: Pick<Weapon, "calibre" | "damage" | "form">,
  armor: Exclude<ArmorResult, "deflected">,
  energy: number,
  face: number,
  rules: Rules,
): Wound {
  const { region, graze } = part;
  const force = forceOf(target, part, armor, energy, rules);
  let depth = depthOf(force, rules);
  // A round goes as far as the armour lets it. Anything else must be driven in.
  const needed = form === "round" ? SURFACE : form === "blade" || form === "fragment" ? SHALLOW : CRITICAL;
  const isThrough = armor === "full" || armor === "penetrates";
  const reaches = !graze && depth >= needed && (isThrough || depth >= SHALLOW);
  const isEye = part.tissue === "leftEye" || part.tissue === "rightEye";
  let tissue = reaches || isEye || (part.tissue === "bone" && !graze && depth >= DEEP) ? part.tissue : "muscle";
  if (isEye && reaches && isThrough && depth >= DEEP && target.body !== "drone") tissue = "brain";

  let fatal = false;
  if (tissue === "brain" || tissue === "heart") {
    fatal = isThrough || face === LUCK_FACES;
    depth = fatal ? CRITICAL : Math.max(depth, DEEP);
  } else if (tissue === "spine") {
    fatal = isThrough && region === "neck" && face > LUCK_FACES / 2;
    depth = isThrough ? CRITICAL : Math.max(depth, DEEP);
  } else if (tissue === "organ") depth = Math.min(CRITICAL, isThrough ? depth + 1 : Math.max(depth, DEEP));
  else if (tissue === "artery") depth = Math.max(depth, DEEP);

  let impairment = impairmentOf(part, tissue, depth);
  if (tissue === "spine" && isThrough) impairment = "paralysis";
  if (force >= rules.wound.severing && ANATOMY[region].limb) impairment = "lost";

  let bleeding = tissue === "artery" || impairment === "lost" ? ARTERIAL_BLEED : MINIMAL_BLEED + depth;
  if (damage === "thermal" || form === "blunt") bleeding -= 2;
  if (damage === "chemical") bleeding -= 1;
  if (damage === "electrical" || armor === "stopped" || target.body === "drone") bleeding = 0;
  const burns = isThrough && (damage === "thermal" || damage === "chemical" || damage === "electrical");
  return {
    id: "",
    region,
    tissue,
    calibre,
    damage,
    form,
    armor,
    graze,
    depth,
    fatal,
    bleeding: Math.max(0, bleeding),
    pain: target.body === "human" ? Math.min(OVERWHELMING, depth + 1 + +burns) : 0,
    impairment,
    care: "none",
    age: 0,
    healed: 0,
  };
}

const WOUND_STRESS = ["lightWound", "moderateWound", "heavyWound", "extremeWound"] as const;

export function concuss({ health, body }: Operative, steps: number, rules: Rules): void {
  if (body !== "drone")
    health.timers.concussed = Math.max(health.timers.concussed, steps * rules.wound.concussedHours * 3600);
}

/** Gives the target the wound, with its stress and its shock. Call `settle` once the last has landed. */
export function takeWound(target: Operative, wound: Wound, rules: Rules): void {
  const { health } = target;
  wound.id = `w${++health.woundsTaken}`;
  health.wounds.push(wound);
  if (wound.fatal && health.death === "none") health.death = "wound";
  addStress(target, WOUND_STRESS[wound.depth]!, rules);
  if (wound.damage === "electrical" && wound.armor !== "stopped")
    health.timers.stunned = Math.max(health.timers.stunned, rules.wound.stunnedSeconds);
  if (ANATOMY[wound.region].kind !== "head" || wound.graze) return;
  concuss(target, Math.max(1, wound.depth), rules);
  addStress(target, "nearDeath", rules);
}

/** Gives a wound of this depth that no attack made, such as from a fall or a fire. */
export function inflict(
  target: Operative,
  region: Region,
  depth: number,
  damage: DamageType,
  cause: string,
  rules: Rules,
): Wound {
  const part: Part = { region, tissue: "muscle", zone: ANATOMY[region].zone, graze: false };
  const force = [0, rules.wound.shallow, rules.wound.deep, rules.wound.critical][depth]!;
  // Just over the threshold, whatever the region and the body's size make of it.
  const energy = (force * 1.001) / (forceOf(target, part, "full", 1, rules) || 1);
  const wound = woundFrom(target, part, { calibre: cause, damage, form: "spray" }, "full", energy, 1, rules);
  takeWound(target, wound, rules);
  return wound;
}
