import { spendCharge } from "../units/equipment.ts";
import type { Shooter } from "../volley/armament.ts";
import { totalDamage } from "../volley/attack.ts";
import { applyCasualties } from "../volley/casualties.ts";
import { prepareVolley, rollVolley } from "../volley/volley.ts";
import type { Engagement } from "./engagement.ts";
import { isFighting, type Field, type Troop } from "./field.ts";
import { lossFrom, settleLoss, type Loss } from "./losses.ts";
import { spendAction } from "./rounds.ts";
import { NOBODY } from "./state.ts";

/** An attack that is ready to roll. */
export interface Aim {
  target: Troop;
  engagement: Engagement;
  shooters: Shooter[];
}

/** What a volley that did Damage does besides. */
export interface Impact {
  incendiary: boolean;
  artillery: boolean;
}

export function impactOf(shooters: readonly Shooter[], damage: number): Impact {
  return {
    incendiary: damage > 0 && shooters.some(({ weapon }) => weapon.keywords.incendiary),
    artillery: damage > 0 && shooters.some(({ weapon }) => weapon.keywords.artillery),
  };
}

export function spendAttack(attacker: Troop, target: Troop, shooters: readonly Shooter[]): void {
  const { fighter } = attacker;
  spendAction(attacker);
  fighter.attacked = fighter.exposed = true;
  fighter.braced ||= shooters.some(({ weapon }) => weapon.keywords.heavy);
  fighter.facing = target.index;
  if (target.fighter.firedOnBy === NOBODY) target.fighter.firedOnBy = attacker.index;
}

/** Units that fired together share the kills that the first of them was credited with. */
export function shareKills([first, ...others]: readonly Troop[], { hp, figures }: Loss): void {
  for (const { fighter } of others) {
    const share = { hp: Math.floor(hp / (others.length + 1)), figures: Math.floor(figures / (others.length + 1)) };
    fighter.kills += share.hp;
    fighter.figuresKilled += share.figures;
    first!.fighter.kills -= share.hp;
    first!.fighter.figuresKilled -= share.figures;
  }
}

/** Once its casualties are applied. Fire and shells both drive a unit out of the cover that it took. */
export function settleVolley(field: Field, attacker: Troop, target: Troop, impact: Impact, loss: Loss): void {
  settleLoss(field, target, loss, attacker);
  if (impact.incendiary || impact.artillery) target.fighter.tookCover = false;
  if (!impact.incendiary || !isFighting(target)) return;
  target.fighter.burnedBy = attacker.index;
  field.log?.push({ type: "ignited", who: target.index });
}

/** Rolls the whole volley, with each side allocating as suits it. It costs no action. */
export function shoot(field: Field, attacker: Troop, { target, engagement, shooters }: Aim, isParting = false): void {
  const volley = prepareVolley(shooters, target.unit, engagement, "defender", field.rules);
  const { attack, casualties } = rollVolley(volley, field.dice);
  for (const { weapon } of shooters) spendCharge(weapon);
  const loss = lossFrom(target, () => applyCasualties(target.unit, casualties));
  const amount = totalDamage(attack.damage);
  const type = isParting ? "partingVolley" : engagement.mode === "assault" ? "assaulted" : "fired";
  field.log?.push({ type, who: attacker.index, whom: target.index, amount, ...loss });
  settleVolley(field, attacker, target, impactOf(shooters, amount), loss);
}
