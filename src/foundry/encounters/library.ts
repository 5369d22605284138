import { idFrom } from "../../engine/dice/dice.ts";
import type { Location } from "../../engine/sector/location.ts";
import type { Entry } from "../../engine/stock/stock.ts";
import type { Unit } from "../../engine/units/unit.ts";
import { requireWar } from "../campaign/war-store.ts";
import type { Transaction } from "../ledger/transaction.ts";
import { canFight, unitOf } from "../models/units.ts";
import { t } from "../words.ts";

// A Location's library of wildlife is a folder of actors, so the referee edits it with Foundry's own tools.
const folderId = (locationId: string): string => idFrom(`wildlife ${requireWar().chart.seed} ${locationId}`);

export function speciesOf(locationId: string): Actor.Implementation[] {
  const id = folderId(locationId);
  return game.actors.filter((actor) => actor.folder?.id === id && canFight(actor));
}

export function libraryOf(locationId: string): Entry<Unit>[] {
  return speciesOf(locationId).map((actor) => ({ name: actor.name, img: actor.img ?? "", system: unitOf(actor) }));
}

export function addToLibrary(transaction: Transaction, location: Location, species: readonly Entry<Unit>[]): void {
  const folder = folderId(location.id);
  if (!game.folders.has(folder))
    transaction.create("Folder", { _id: folder, type: "Actor", name: t("Wildlife.of", { location: location.name }) });
  for (const entry of species) transaction.create("Actor", { ...entry, type: "unit", folder });
}
