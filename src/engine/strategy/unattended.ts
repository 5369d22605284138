import type { Dice } from "../dice/dice.ts";
import type { Rules } from "../rules/rules.ts";
import type { Journey } from "../travel/take-step.ts";
import { plainTraveller } from "../travel/traveller.ts";
import { runClock } from "../war/clock.ts";
import { Draft } from "../war/draft.ts";
import type { WarEvent } from "../war/events.ts";
import type { War } from "../war/war.ts";
import { modeOf } from "./command-modes.ts";
import { acceptProposals } from "./enemy/council.ts";

/** With no referee: the clock never waits, proposals are accepted, and Forces travel as plain Terrans on foot. */
export function runUnattended(from: War, until: number, entry: string, rules: Rules, dice: Dice): WarEvent[] {
  const draft = new Draft(from, rules);
  const { war } = draft;
  const travellerOf: Journey["travellerOf"] = ({ faction }) => ({ ...plainTraveller(0, rules), faction });
  const accept = (): void => acceptProposals(draft, (faction) => modeOf(war, faction) !== "manual");
  for (accept(); war.hour < until; accept()) {
    draft.mustStop = false;
    runClock(draft, until, { entry, rules, dice, travellerOf });
  }
  return draft.events;
}
