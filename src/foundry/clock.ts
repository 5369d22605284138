import { HOURS_IN_DAY } from "../engine/war/time.ts";
import { currentWar } from "./campaign/war-store.ts";

const SECONDS_IN_HOUR = 3600;

/** The war clock is the authority. A world with no sector has only Foundry's time. */
export function currentHour(): number {
  return currentWar()?.hour ?? Math.max(0, game.time.worldTime / SECONDS_IN_HOUR);
}

/** The campaign's day, counted from 0. It has a fraction during a day. */
export function currentDay(): number {
  return currentHour() / HOURS_IN_DAY;
}

/** Keeps Foundry's world time, which calendars and effects read, at the war's. */
export async function mirrorWorldTime(): Promise<void> {
  const behind = Math.round(currentHour() * SECONDS_IN_HOUR - game.time.worldTime);
  if (currentWar() && behind !== 0) await game.time.advance(behind);
}
