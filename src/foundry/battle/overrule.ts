import type { Address } from "./orders.ts";

let isOn = false;

/** This referee's own switch. While it is on, what he orders costs nothing and waits for no turn. */
export const isOverruling = (): boolean => isOn && game.user.isGM;

export function setOverruling(on: boolean): void {
  isOn = on;
}

/** The battle as this client sees it now. */
export function addressOf(combat: Combat.Implementation): Address {
  return { combat: combat.uuid, step: combat.flags.bmd?.battle?.step ?? 0, overrule: isOverruling() };
}
