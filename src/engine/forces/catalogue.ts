import { Refusal } from "../refusal.ts";
import type { Entry, Stock } from "../stock/stock.ts";
import type { Figure } from "../units/figure.ts";
import type { LeaderClass } from "../units/profile.ts";
import { carriedBy, hasEffect, piecesIn, type Piece } from "./pieces.ts";

/** The stock of the factions that a Force trades with. */
export function stockOf(stock: Stock, isOffered: (faction: string) => boolean): Stock {
  const offered = <System extends { faction: string }>(entries: Entry<System>[]): Entry<System>[] =>
    entries.filter(({ system }) => isOffered(system.faction));
  const { weapons, armors, gear, figures, units } = stock;
  return {
    weapons: offered(weapons),
    armors: offered(armors),
    gear: offered(gear),
    figures: offered(figures),
    units: offered(units),
  };
}

/** Atlantean work comes only from the Prophet, and what has no price is part of its bearer. */
export function forSale(stock: Stock, overruled = false): Piece[] {
  return piecesIn(stock).filter(({ thing }) => thing.cost > 0 && (overruled || !thing.atlantean));
}

export function giftsFor(leaderClass: LeaderClass, stock: Stock): Piece[] {
  return piecesIn(stock).filter(
    (piece) => piece.thing.atlantean && (leaderClass === "hierophant" || !hasEffect(piece, "banner")),
  );
}

export function craftForSale(stock: Stock): Entry<Figure>[] {
  return stock.figures.filter(({ system }) => system.scale !== "infantry" && system.cost > 0);
}

/** What a figure can be trained as. Nobody is taught to lead a Crusade, or to be a psion or a zealot. */
export function trades(stock: Stock, faction: string): Entry<Figure>[] {
  return stock.figures.filter(
    ({ system }) =>
      system.faction === faction &&
      system.scale === "infantry" &&
      system.role !== "leader" &&
      !system.traits.some((trait) => INBORN_TRAITS.has(trait)) &&
      !carriedBy(system).some(({ thing }) => thing.atlantean),
  );
}

export const INBORN_TRAITS: ReadonlySet<string> = new Set(["psion", "zealous"]);

export function offered<Found>(found: Found | undefined, name: string): Found {
  if (!found) throw new Refusal("NotOffered", { name });
  return found;
}
