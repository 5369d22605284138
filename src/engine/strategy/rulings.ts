import * as z from "zod";
import { Refusal } from "../refusal.ts";
import { MOST_SEC_LEVEL } from "../sector/location.ts";
import type { Draft } from "../war/draft.ts";
import { locationIn } from "../war/war.ts";
import { killTarget, raiseAlert, takeCenter, takeLocation, wearDown } from "./conquest.ts";
import { armyIn } from "./moves.ts";
import { weakenArmy } from "./siege.ts";

/** What the referee says has happened, outside any battle. */
export const rulingSchema = z.object({
  kind: z.enum(["lower", "raise", "alert", "kill", "center", "location", "army", "weaken"]),
  location: z.string(),
  /** The Influence Center or the army that it is about. */
  subject: z.string(),
  /** Who takes the place, or owns the new army. */
  faction: z.string().min(1).max(100),
  /** The Force that gets the credit, or blank. */
  force: z.string(),
});

export type Ruling = z.infer<typeof rulingSchema>;

export function makeRuling(draft: Draft, ruling: Ruling, newId: string): void {
  const { location, subject, faction } = ruling;
  const force = ruling.force || undefined;
  const { secLevel, influence } = locationIn(draft.war, location);
  const cause = "referee";
  const acts: Record<Ruling["kind"], () => unknown> = {
    lower: () => wearDown(draft, location, 1, force ? "raid" : cause, force),
    raise: () => secLevel < MOST_SEC_LEVEL && draft.record({ type: "secLevelChanged", location, by: 1, cause }),
    alert: () => raiseAlert(draft, location, force),
    kill: () => killTarget(draft, location, subject, force),
    center: () => takeCenter(draft, location, subject, faction, force),
    location: () => influence !== faction && takeLocation(draft, location, faction, force),
    army: () => draft.record({ type: "armyRaised", army: newId, faction, location, strength: 1, cause }),
    weaken: () => weakenArmy(draft, armyIn(draft.war, subject), 1, cause),
  };
  acts[ruling.kind]();
  if (draft.events.length === 0) throw new Refusal("Army.noChange");
}
