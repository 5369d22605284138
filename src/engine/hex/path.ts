import { type Hex, hexAt, hexDistance, hexIndex, neighboursOf } from "./hex.ts";

/** A place where a path may begin, and what it costs to begin there. */
export interface Start {
  hex: Hex;
  cost: number;
}

/** The cheapest way to `goal` from any start, both ends included. Every cost must be above 0. */
export function cheapestPath(
  starts: readonly Start[],
  goal: Hex,
  size: number,
  costToEnter: (hex: Hex) => number,
): Hex[] {
  const costs = new Map(starts.map(({ hex, cost }) => [hexIndex(hex, size), cost]));
  const previous = new Map<number, number>();
  const open = new Set(costs.keys());
  const end = hexIndex(goal, size);
  // A Location has at most 400 Zones, so scanning for the cheapest is as quick as keeping a heap.
  while (open.size > 0) {
    const index = [...open].reduce((best, next) => (costs.get(next)! < costs.get(best)! ? next : best));
    if (index === end) break;
    open.delete(index);
    for (const neighbour of neighboursOf(hexAt(index, size), size)) {
      const next = hexIndex(neighbour, size);
      const cost = costs.get(index)! + costToEnter(neighbour);
      if (cost >= (costs.get(next) ?? Infinity)) continue;
      costs.set(next, cost);
      previous.set(next, index);
      open.add(next);
    }
  }
  const path: Hex[] = [];
  for (let index: number | undefined = end; index !== undefined; index = previous.get(index))
    path.unshift(hexAt(index, size));
  return path;
}

/** A shortest way across open space, both ends included. */
export function directPath(from: Hex, to: Hex, size: number): Hex[] {
  const path = [from];
  for (let left = hexDistance(from, to) - 1; left >= 0; left--)
    path.push(neighboursOf(path.at(-1)!, size).find((hex) => hexDistance(hex, to) === left)!);
  return path;
}
