import { hexName } from "../../engine/hex/hex.ts";
import { findKnown, refereeView, type WarView } from "../../engine/war/discovery.ts";
import type { Place } from "../../engine/war/events.ts";
import { locationTitle } from "../../engine/maps/titles.ts";
import { dayOf, timeOfDay } from "../../engine/war/time.ts";
import type { Viewer } from "../disclosure.ts";
import { t } from "../words.ts";
import { currentWar, playersWar, visibleWar } from "./war-store.ts";

export function warSeenBy(viewer: Viewer): WarView | undefined {
  if (viewer === game.user) return visibleWar();
  const war = currentWar();
  return war && viewer?.isGM ? refereeView(war) : playersWar();
}

/** A Location's name as this viewer knows it. */
export function placeName(locationId: string, viewer: Viewer = game.user): string {
  const view = warSeenBy(viewer);
  const found = view && findKnown(view.sector, locationId);
  return found ? locationTitle(found.location, t) : t("Map.unknownPlace");
}

export function placeText({ hex, ground }: Place, viewer: Viewer = game.user): string {
  if (ground)
    return t("War.place.ground", { location: placeName(ground.location, viewer), zone: hexName(ground.zone) });
  const system = warSeenBy(viewer)?.sector.systems.find((candidate) => hexName(candidate.hex) === hexName(hex));
  return system?.name
    ? t("War.place.system", { system: system.name, hex: hexName(hex) })
    : t("War.place.space", { hex: hexName(hex) });
}

/** Where a Force is, if this user knows. */
export function whereabouts(forceUuid: string): string | undefined {
  const force = visibleWar()?.forces.find(({ id }) => id === forceUuid);
  return force && placeText(force.place);
}

export const dateText = (hour: number): string => t("War.date", { day: dayOf(hour), time: timeOfDay(hour) });
