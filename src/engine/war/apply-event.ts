import { effectOf } from "./effects.ts";
import type { WarEvent } from "./events.ts";
import type { War } from "./war.ts";

/** Changes the war in place: give it a fork. */
export function applyEvent(war: War, event: WarEvent): void {
  effectOf(event).apply?.(war, event);
}
