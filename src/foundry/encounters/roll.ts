import { leaningsOf } from "../../engine/covert/bending.ts";
import { createCreature, nativeWildlife } from "../../engine/encounters/creature.ts";
import { rollEncounter, type Occasion } from "../../engine/encounters/encounter.ts";
import { provisionalForce } from "../../engine/encounters/provisional-force.ts";
import type { Step } from "../../engine/encounters/steps.ts";
import { alertLevel } from "../../engine/strategy/conquest.ts";
import { figureCount, fullStrengthOf } from "../../engine/units/unit.ts";
import { locationIn } from "../../engine/war/war.ts";
import type { Outcome, RequestContext } from "../actions/request.ts";
import { requireWar } from "../campaign/war-store.ts";
import { noteCard } from "../chat/note-card.ts";
import { loadStock } from "../stock.ts";
import { encounterCard } from "./encounter-card.ts";
import { isPublic, type EncounterData } from "./encounter-data.ts";
import { isSecret } from "./encounter-view.ts";
import { addToLibrary, libraryOf } from "./library.ts";

export type Start = Omit<EncounterData, "occasion" | "encounter" | "roster"> & { occasion: Omit<Occasion, "species"> };

/** Rolls whatever the earlier steps leave open. The first Wild result stocks an empty library. */
export async function rollCard(start: Start, earlier: readonly Step[], context: RequestContext): Promise<Outcome> {
  const { transaction, rules, dice } = context;
  const { location } = start.occasion;
  const kept = libraryOf(location.id);
  const library = kept.length > 0 ? kept : nativeWildlife(location, rules);
  const alert = alertLevel(requireWar(), location.id, rules);
  const leanings = leaningsOf(requireWar(), start.occasion, rules);
  const occasion = { leanings, alert, ...start.occasion, species: library.map(({ name }) => name) };
  const { encounter, thrown } = rollEncounter(occasion, rules, dice, earlier);
  if (encounter.met?.source === "wild" && kept.length === 0) addToLibrary(transaction, location, library);

  const roster = provisionalForce(encounter, await loadStock(), library).map(({ name, count, system }) => ({
    name,
    count,
    figures: count * figureCount(system),
    hp: count * fullStrengthOf(system),
  }));
  const card = encounterCard({ ...start, occasion, encounter, roster });
  if (!isPublic({ occasion })) return { card, rollMode: "gm" };
  const openRolls = encounter.steps.flatMap(({ name, roll }) => (roll && !isSecret(name) ? roll : []));
  return {
    card,
    dice: openRolls.filter((roll) => thrown.includes(roll)).map(({ sides, faces }) => ({ sides, faces })),
  };
}

/** Stocks an empty library with its natives, and adds one new species to any other. */
export function addWildlife(locationId: string, { transaction, rules, dice }: RequestContext): Outcome {
  const location = locationIn(requireWar(), locationId);
  const names = libraryOf(locationId).map(({ name }) => name);
  const added = names.length > 0 ? [createCreature(location, names, rules, dice)] : nativeWildlife(location, rules);
  addToLibrary(transaction, location, added);
  return {
    quiet: true,
    card: noteCard({ key: "Wildlife.created", data: { names: added.map(({ name }) => name).join(", ") } }),
  };
}
