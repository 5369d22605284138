import { isSame } from "../changes/changes.ts";
import type { Rules } from "../rules/rules.ts";
import { raceOf } from "../sector/allegiance.ts";
import type { Unit } from "../units/unit.ts";
import { fallenIn } from "./fallen.ts";
import { carriedBy, worthOf, type Piece } from "./pieces.ts";

export interface Salvage {
  pieces: (Piece & { count: number })[];
  /** In ISC, for wrecks and for armour made for other bodies. */
  scrap: number;
}

/** What the side that holds the field takes from the enemy's fallen. */
export function salvageFrom(enemies: readonly Unit[], faction: string, { salvage }: Rules): Salvage {
  const pieces: Salvage["pieces"] = [];
  let scrapped = 0;
  for (const unit of enemies) {
    for (const group of unit.groups) {
      const count = fallenIn(group).length;
      if (unit.scale !== "infantry") {
        scrapped += worthOf(group) * count;
        continue;
      }
      for (const { type, thing } of carriedBy(group).filter((piece) => piece.thing.cost > 0)) {
        const alike = pieces.find((piece) => isSame(piece.thing, thing));
        if (type === "armor" && raceOf(unit.faction) !== raceOf(faction)) scrapped += thing.cost * count;
        else if (alike) alike.count += count;
        else pieces.push({ type, thing: { ...thing }, count });
      }
    }
  }
  return {
    pieces: pieces
      .map((piece) => ({ ...piece, count: Math.round(piece.count * salvage.intactShare) }))
      .filter(({ count }) => count > 0),
    scrap: Math.floor(scrapped * salvage.scrapShare),
  };
}
