const SECONDS_IN_DAY = 86_400;

/** The campaign's day, counted from 0. It has a fraction during a day. */
export function currentDay(): number {
  return game.time.worldTime / SECONDS_IN_DAY;
}
