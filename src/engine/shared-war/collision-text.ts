import type { Phrase } from "../war/event-shape.ts";
import type { Collision } from "./state.ts";

export function phraseOfCollision({ kind, table, other, location, hour }: Collision): Phrase {
  return { key: `Shared.collision.${kind}`, data: { table, other, location, hour } };
}
