import { copyOf, isSame } from "../changes/changes.ts";
import { Refusal } from "../refusal.ts";
import type { Rules } from "../rules/rules.ts";
import type { ItemType } from "../units/equipment.ts";
import { forSale, offered } from "./catalogue.ts";
import type { Force } from "./force.ts";
import { pay, unusedId, type Terms } from "./holdings.ts";
import { findPiece, PIECE_TYPES, type Piece, type PieceName, type Thing } from "./pieces.ts";

export interface Stack extends Piece {
  id: string;
  count: number;
}

const shelf = (force: Force, type: ItemType): { id: string; count: number; thing: Thing }[] => force.armory[type];

export function stacksIn(force: Force): Stack[] {
  return PIECE_TYPES.flatMap((type) => shelf(force, type).map((stack) => ({ ...stack, type })));
}

export function store(force: Force, { type, thing }: Piece, count: number): void {
  if (count === 0) return;
  const stacks = shelf(force, type);
  const alike = stacks.find((stack) => isSame(stack.thing, thing));
  if (alike) alike.count += count;
  else stacks.push({ id: unusedId(stacks, `${type} ${thing.name}`), count, thing: copyOf(thing) });
}

function take(force: Force, { type, id, thing, count: held }: Stack, count: number): void {
  if (count > held) throw new Refusal("Short.armory", { name: thing.name, count, held });
  const stacks = shelf(force, type);
  const index = stacks.findIndex((stack) => stack.id === id);
  stacks[index]!.count -= count;
  if (count === held) stacks.splice(index, 1);
}

/** Gives what was paid. */
export function buy(force: Force, wanted: PieceName, count: number, terms: Terms): number {
  const piece = offered(findPiece(forSale(terms.stock, terms.overruled), wanted), wanted.name);
  const paid = pay(force, "isc", piece.thing.cost * count, terms);
  store(force, piece, count);
  return paid;
}

export function resaleOf(worth: number, { trade }: Rules): number {
  return Math.floor(worth * trade.resaleShare);
}

export function sell(force: Force, stackId: string, count: number, rules: Rules): { name: string; isc: number } {
  const stack = stacksIn(force).find(({ id }) => id === stackId);
  if (!stack) throw new Refusal("Gone");
  take(force, stack, count);
  const isc = resaleOf(stack.thing.cost * count, rules);
  force.isc += isc;
  return { name: stack.thing.name, isc };
}

/** Takes matching pieces from the armoury, and buys those that it lacks. */
export function draw(force: Force, wanted: PieceName, count: number, terms: Terms): { piece: Piece; paid: number } {
  const held = stacksIn(force).filter((stack) => findPiece([stack], wanted));
  const onSale = findPiece(forSale(terms.stock, terms.overruled), wanted);
  const ready = held.find((stack) => stack.count >= count) ?? (onSale ? undefined : offered(held[0], wanted.name));
  if (ready) {
    take(force, ready, count);
    return { piece: ready, paid: 0 };
  }
  const alike = held.find((stack) => isSame(stack.thing, onSale!.thing));
  const paid = pay(force, "isc", onSale!.thing.cost * (count - (alike?.count ?? 0)), terms);
  if (alike) take(force, alike, alike.count);
  return { piece: onSale!, paid };
}

export function buySupplies(force: Force, count: number, terms: Terms): number {
  const paid = pay(force, "isc", count * terms.rules.trade.supplyPrice, terms);
  force.supplies += count;
  return paid;
}
