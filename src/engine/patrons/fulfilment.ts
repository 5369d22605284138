import type { Rules } from "../rules/rules.ts";
import { CRUSADERS } from "../strategy/state.ts";
import type { WarEvent } from "../war/events.ts";
import type { War } from "../war/war.ts";
import { patronOf } from "./lieutenants.ts";
import { standingShift } from "./standing.ts";
import type { Directive } from "./state.ts";

type Outcome = Extract<WarEvent, { type: "directiveClosed" }>["outcome"];

/** A directive that is done pays the Force and raises its lieutenant. Otherwise he has his money back. */
export function* directiveClosed(war: War, directive: Directive, outcome: Outcome, rules: Rules): Generator<WarEvent> {
  const { agenda, force, reward } = directive;
  const patron = patronOf(war, agenda);
  yield { type: "directiveClosed", ...directive, ...patron, outcome, heard: true };
  if (outcome !== "done") yield { type: "treasuryChanged", ...patron, by: reward };
  if (outcome === "failed") yield* standingShift(war, "Prophet", -rules.standing.deed);
  if (outcome !== "done") return;
  yield { type: "rewarded", force, isc: reward };
  yield { type: "powerChanged", ...patron, by: 1, heard: true };
  yield* standingShift(war, "Prophet", rules.standing.deed);
}

function meets({ kind, location, force }: Directive, event: WarEvent): boolean {
  if (!("location" in event) || event.location !== location) return false;
  // Taking the Location leaves nothing more to be done there.
  if (event.type === "locationTaken") return event.faction === CRUSADERS;
  if (!("force" in event) || event.force !== force) return false;
  if (event.type === "secLevelChanged") return kind === "weaken" && event.by < 0;
  if (event.type === "targetKilled") return kind === "behead";
  if (event.type !== "operationEnded" || event.grade === "failure" || event.grade === "disaster") return false;
  if (event.kind === "network") return kind === "infiltrate";
  return kind === "free" && (event.kind === "rescue" || event.kind === "recruitment");
}

export function* fulfilment(war: War, event: WarEvent, rules: Rules): Generator<WarEvent> {
  for (const directive of war.directives.values())
    if (directive.force && meets(directive, event)) yield* directiveClosed(war, directive, "done", rules);
}
