import type { FightState } from "../../engine/operatives/fight/state.ts";
import type { Fate } from "../../engine/operatives/fight/turns/ending.ts";
import type { Operative } from "../../engine/operatives/operative.ts";
import type { RequestContext } from "../actions/request.ts";
import type { Note } from "../chat/note-card.ts";

export interface EndedFight {
  stakes: unknown;
  state: FightState;
  /** `key` is the id that `beginFight` was given, `actor` a UUID, and `operative` the transaction's draft. */
  fighters: { key: string; actor: string; name: string; side: number; fate: Fate; operative: Operative }[];
}

type Listener = (ended: EndedFight, context: RequestContext) => Note[] | Promise<Note[]>;

const listeners: Listener[] = [];

/** It runs within the request that closes a fight. Its notes go on the card, which everyone reads. */
export function onFightEnd(listener: Listener): void {
  listeners.push(listener);
}

export async function announceEnd(ended: EndedFight, context: RequestContext): Promise<Note[]> {
  const notes: Note[] = [];
  for (const listener of listeners) notes.push(...(await listener(ended, context)));
  return notes;
}
