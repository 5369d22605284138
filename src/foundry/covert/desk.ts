import type { Refusal } from "../../engine/refusal.ts";
import { isPlayersSide, type KnownLocation } from "../../engine/war/discovery.ts";
import { placeName } from "../campaign/names.ts";
import { commandedForces, habits } from "../campaign/orders.ts";
import { latestEntryId, playersWar } from "../campaign/war-store.ts";
import { refusalText } from "../words.ts";

export const FORCE_PICKER = "systems/bmd/templates/covert/force-picker.hbs";

/** The Force for which this user is acting, and the others that he could choose. */
export function forceDesk() {
  const forces = commandedForces().filter(({ faction }) => isPlayersSide(faction));
  const force = forces.find(({ id }) => id === habits.force) ?? forces[0];
  return { force, forces: forces.map(({ id, name }) => ({ value: id, label: name, selected: id === force?.id })) };
}

export const valueOf = (control: Element | null): string => (control as HTMLInputElement | null)?.value ?? "";

export function pickForce(control: HTMLElement): void {
  habits.force = valueOf(control);
}

export const fromForce = () => ({ force: forceDesk().force?.id ?? "", seen: latestEntryId() });

/** The Locations on the players' map that are not known to be friendly, by name. */
export function enemySites(): (KnownLocation & { title: string })[] {
  const locations = playersWar()?.sector.systems.flatMap((system) => system.locations) ?? [];
  return locations
    .filter(({ influence }) => influence === undefined || !isPlayersSide(influence))
    .map((location) => ({ ...location, title: placeName(location.id, null) }))
    .toSorted((a, b) => a.title.localeCompare(b.title));
}

export const whyNot = (refusal: Refusal | undefined): string => (refusal ? refusalText(refusal) : "");
