import type { FightEvent } from "../events.ts";
import type { Contact, FightState } from "../state.ts";

export interface Sighting extends Omit<Contact, "only"> {
  id: string;
  /** It has been called out, so that the whole side can act on it. */
  shared: boolean;
}

type Field = Pick<FightState, "fighters">;

/** Everyone of another side that this side has detected. */
export function knowledgeOf({ fighters }: Field, side: number): Sighting[] {
  return fighters.flatMap(({ id, contacts }) => {
    const contact = contacts[side];
    if (!contact) return [];
    const { only, ...place } = contact;
    return { id, ...place, shared: only.length === 0 };
  });
}

/** What only a fighter's own side learns. */
const PRIVATE: ReadonlySet<FightEvent["type"]> = new Set(["badFeeling", "clue", "scanned", "morale", "hide", "decoy"]);

/** An attack on the side's own is known even when the attacker is not, so hide the name of anyone it does not see. */
export function isEventKnown({ fighters }: Field, side: number, event: FightEvent): boolean {
  if (event.type === "contact") return event.side === side;
  if (!("who" in event) || event.type === "alarm") return true;
  const isOwn = (id: string): boolean => fighters.some((fighter) => fighter.id === id && fighter.side === side);
  if (isOwn(event.who) || ("target" in event && isOwn(event.target))) return true;
  return !PRIVATE.has(event.type) && fighters.find(({ id }) => id === event.who)?.contacts[side]?.kind === "seen";
}
