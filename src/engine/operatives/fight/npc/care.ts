import { SEVERE_BLEED, MODERATE_BLEED, type Wound } from "../../health/health.ts";
import { SHAKEN } from "../../health/stress.ts";
import type { Treatment } from "../../kit/items.ts";
import { supplyOf } from "../../kit/supplies.ts";
import { TOUCH } from "../actions/support.ts";
import { distance, isPresent, type Fight, type Fighter } from "../fight.ts";
import { nearestOf, Shortlist } from "../ground/neighbours.ts";
import { act, goTo, hasMoved, shortOf } from "./acts.ts";

const DRESSINGS: readonly Treatment[] = ["biogel", "bandage", "tourniquet"];
/** How far a medic goes to a casualty, in metres. Anyone else helps only those within touch. */
const MEDIC_METRES = 20;
const LEADER_TACTICS = 2;
const SEVERE_PAIN = 3;
const RALLIED = 4;

function worstBleed({ operative, status }: Fighter, least: number): Wound | undefined {
  let worst: Wound | undefined;
  if (status.bleeding === 0) return undefined;
  for (const wound of operative.health.wounds)
    if (wound.care !== "tourniquet" && wound.bleeding >= (worst?.bleeding ?? least)) worst = wound;
  return worst;
}

function dress(fight: Fight, patient: Fighter, wound: Wound): boolean {
  return DRESSINGS.some((treatment) => act(fight, { kind: "treat", patient: patient.id, treatment, wound: wound.id }));
}

/** Under fire, only a bleed that will not wait. */
export function tendSelf(fight: Fight, fighter: Fighter, isSafe: boolean): void {
  const wound = worstBleed(fighter, isSafe ? MODERATE_BLEED : SEVERE_BLEED);
  if (wound) dress(fight, fighter, wound);
  if (fighter.status.pain >= SEVERE_PAIN && fighter.operative.health.timers.painStim === 0)
    act(fight, { kind: "treat", patient: fighter.id, treatment: "painStim" });
}

/** Gives whether it has taken up the turn. */
export function tendComrade(fight: Fight, medic: Fighter, isMedic: boolean): boolean {
  const casualties = new Shortlist<Fighter>(medic, 1, isMedic ? MEDIC_METRES : TOUCH);
  for (const other of fight.fighters)
    if (other.side === medic.side && other.status.bleeding > 0 && other !== medic && isPresent(other))
      if (worstBleed(other, isMedic ? MODERATE_BLEED : SEVERE_BLEED)) casualties.offer(other, other.x, other.y);
  const [patient] = casualties.items;
  if (!patient || !DRESSINGS.some((use) => supplyOf(medic.operative, use))) return false;
  const hasGone =
    distance(medic, patient) > TOUCH && !hasMoved(fight) && goTo(fight, medic, shortOf(medic, patient, 1), "sprint");
  return dress(fight, patient, worstBleed(patient, MODERATE_BLEED)!) || hasGone;
}

export function rallyComrades(fight: Fight, leader: Fighter): void {
  if (leader.operative.skills.tactics < LEADER_TACTICS) return;
  const near = nearestOf(fight, leader.side, leader, RALLIED, fight.rules.fieldcraft.voiceMetres);
  if (near.some(({ status }) => status.morale > SHAKEN)) act(fight, { kind: "rally" });
}
