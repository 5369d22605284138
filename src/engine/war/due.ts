import type { Rules } from "../rules/rules.ts";
import type { Journey } from "../travel/take-step.ts";
import type { Draft } from "./draft.ts";
import type { Phrase } from "./event-shape.ts";
import type { War } from "./war.ts";

/** Something that will happen on the clock. */
export interface Due {
  /** Unique among all that is due at one hour. */
  id: string;
  hour: number;
  /** For the list of coming events. Routine with no label is not listed, and "Next event" runs past it. */
  label?: Phrase;
  /** The players see it in that list. */
  isKnown?: boolean;
  /** What was due before it at the same hour may have removed its subject, so it looks that up again. */
  happen(draft: Draft, journey: Journey): void;
}

/** The schedule is never stored. Each part of the war reads its share from the state, so an undo cannot strand any of it. */
export type Timetable = (war: War, rules: Rules) => Due[];

/** The next whole multiple of a period after the present hour. */
export function nextRound({ hour }: War, period: number): number {
  return (Math.floor(hour / period) + 1) * period;
}
