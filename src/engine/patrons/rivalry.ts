import type { Dice } from "../dice/dice.ts";
import { D10, faceNeeded } from "../dice/pool.ts";
import { Refusal } from "../refusal.ts";
import type { Rules } from "../rules/rules.ts";
import type { Draft } from "../war/draft.ts";
import { forceIn, locationIn, type War } from "../war/war.ts";
import { spendTreasury } from "./directives.ts";
import { lieutenantOf, patronOf } from "./lieutenants.ts";
import type { Agenda } from "./state.ts";

/** The mighty make the better mark. Nothing when the rival has no Power to lose. */
export function schemeNeed(war: War, agenda: Agenda, rival: Agenda, rules: Rules): number | undefined {
  const [own, theirs] = [lieutenantOf(war, agenda, rules).power, lieutenantOf(war, rival, rules).power];
  return theirs > 0 && rival !== agenda ? faceNeeded(rules.lieutenant.schemeBonus + theirs - own, rules) : undefined;
}

/** Success takes 1 Power from the rival. Only failure shows whose scheme it was. */
export function scheme(draft: Draft, agenda: Agenda, rival: Agenda, dice: Dice): void {
  const { war, rules } = draft;
  const need = schemeNeed(war, agenda, rival, rules);
  if (need === undefined) throw new Refusal("Patrons.powerless");
  spendTreasury(draft, agenda, rules.lieutenant.scheme);
  const [schemer, mark] = [patronOf(war, agenda), patronOf(war, rival)];
  if (dice.roll(D10, "scheme") >= need) return draft.record({ type: "powerChanged", ...mark, by: -1, heard: true });
  draft.record({
    type: "news",
    phrase: { key: "Patrons.exposed", data: { patron: schemer.patron, rival: mark.patron } },
  });
}

export function fundForce(draft: Draft, agenda: Agenda, force: string, isc: number): void {
  forceIn(draft.war, force);
  spendTreasury(draft, agenda, isc);
  const { patron } = patronOf(draft.war, agenda);
  draft.record(
    { type: "news", phrase: { key: "Patrons.funded", data: { patron, force } } },
    { type: "rewarded", force, isc },
  );
}

/** It is his alone, and true only of the day that he buys it. */
export function buyReport(draft: Draft, agenda: Agenda, location: string): void {
  const { war, rules } = draft;
  const { influence, secLevel } = locationIn(war, location);
  spendTreasury(draft, agenda, rules.lieutenant.report);
  draft.record({ type: "reportBought", ...patronOf(war, agenda), location, influence, secLevel, hour: war.hour });
}
