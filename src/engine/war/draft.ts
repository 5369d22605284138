import type { Rules } from "../rules/rules.ts";
import { effectOf } from "./effects.ts";
import type { WarEvent } from "./events.ts";
import { isInEarshot } from "./news.ts";
import { REACTIONS } from "./reactions.ts";
import { forkWar, type War } from "./war.ts";

/** A fork of the war, and the events that have brought it there. Each step of a procedure sees what the last one did. */
export class Draft {
  readonly war: War;
  readonly rules: Rules;
  readonly events: WarEvent[] = [];
  /** Something has happened on which someone must decide. */
  mustStop = false;

  constructor(from: War, rules: Rules) {
    this.war = forkWar(from);
    this.rules = rules;
  }

  /** Applies each event and what follows from it, and marks it `heard` if it happens within the players' earshot. */
  record(...events: WarEvent[]): void {
    for (const event of events) {
      const effect = effectOf(event);
      const place = event.heard === undefined ? effect.seenAt?.(event) : undefined;
      const told = place && isInEarshot(this.war, place, this.rules) ? { ...event, heard: true } : event;
      effect.apply?.(this.war, told);
      this.events.push(told);
      this.mustStop ||= effect.stops?.(told, this.war) ?? false;
      for (const react of REACTIONS) for (const answer of react(this.war, told, this.rules)) this.record(answer);
    }
  }
}
