import { applyChanges, copyOf, diff, isSame, type Change } from "../changes/changes.ts";
import type { Piece, Thing } from "./pieces.ts";

const EDITIONS_KEPT = 20;

/**
 * Each form that a piece of stock has had in this world, oldest first, by type and name.
 * A carried copy does not say where it came from, so this is what tells its owner's edits from changes to stock.
 */
export type Editions = Record<string, Thing[]>;

const keyOf = ({ type, thing }: Piece): string => `${type} ${thing.name}`;

export function withEditions(editions: Editions, current: readonly Piece[]): Editions {
  const next = { ...editions };
  for (const piece of current) {
    const earlier = (next[keyOf(piece)] ?? []).filter((thing) => !isSame(thing, piece.thing));
    // The first edition is kept for good, since it is the one that most copies were made from.
    next[keyOf(piece)] = [...earlier.slice(0, 1), ...earlier.slice(1).slice(2 - EDITIONS_KEPT), piece.thing];
  }
  return next;
}

/** What stock has changed since the edition most like this copy, less whatever its owner has changed too. */
export function staleValues(piece: Piece, editions: Editions): Change[] {
  const known = editions[keyOf(piece)] ?? [];
  if (known.length < 2) return [];
  const distance = (edition: Thing): number => diff(edition, piece.thing).length;
  const base = known.reduce((best, edition) => (distance(edition) <= distance(best) ? edition : best));
  const changes = diff(base, known.at(-1));
  const copy = copyOf(piece.thing);
  const { done, conflicts } = applyChanges(copy, changes);
  return changes.filter((change) => !done.includes(change) && !conflicts.includes(change));
}

export function refresh(piece: Piece, editions: Editions): void {
  applyChanges(piece.thing, staleValues(piece, editions));
}
