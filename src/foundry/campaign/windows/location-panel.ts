import { formatBonus } from "../../../engine/dice/pool.ts";
import { hexName, sameHex, type Hex } from "../../../engine/hex/hex.ts";
import { classText, locationTitle } from "../../../engine/maps/titles.ts";
import { encounterTable, faceRanges } from "../../../engine/sector/encounter-table.ts";
import { gravitySpeed, isLethal, needsBreather } from "../../../engine/sector/habitat.ts";
import { CENTER_KINDS, influenceCenterSchema, locationSchema, type Location } from "../../../engine/sector/location.ts";
import { locationsOf } from "../../../engine/sector/sector.ts";
import { SEC_TIERS } from "../../../engine/sector/security.ts";
import { terrainTable } from "../../../engine/sector/terrain.ts";
import { weatherOn } from "../../../engine/sector/weather.ts";
import { FACTIONS } from "../../../engine/units/unit.ts";
import { assumedLocation, knownSecLevelAt, type KnownLocation } from "../../../engine/war/discovery.ts";
import {
  centerFact,
  GROUND_FACTS,
  LOCATION_FACTS,
  locationFact,
  type LocationFact,
} from "../../../engine/war/facts.ts";
import { dayOf } from "../../../engine/war/time.ts";
import { formFields } from "../../sheets/form-fields.ts";
import { t } from "../../words.ts";
import { locationActions } from "../location-actions.ts";
import { eyeFor, factRow, textField, type Scope } from "./scope.ts";

const WORDED = new Set<LocationFact>(["atmosphere", "biosphere", "gravity", "climate", "popSize"]);

function valueOf(location: KnownLocation, fact: LocationFact): string | number | undefined {
  const value = location[fact];
  if (typeof value === "boolean") return t(value ? "Sector.yes" : "Sector.no");
  return value !== undefined && WORDED.has(fact) ? t(`Field.${fact}.${value}`) : value;
}

/** What the known attributes do in play. */
function effectsOf({ view, rules }: Scope, { id, atmosphere, gravity, climate }: KnownLocation): string[] {
  const air = atmosphere && needsBreather("Terran", { atmosphere }) && (isLethal(atmosphere) ? "lethalAir" : "badAir");
  const speed = gravity ? gravitySpeed({ gravity }, rules) : 0;
  return [
    air && t(`Sector.effect.${air}`, { delay: rules.transit.badAirDelay }),
    speed !== 0 && t("Sector.effect.gravity", { speed: formatBonus(speed) }),
    climate && t(`Sector.effect.${weatherOn({ id, climate }, dayOf(view.hour))}`),
  ].filter((effect) => typeof effect === "string");
}

function tablesOf({ rules }: Scope, known: KnownLocation) {
  const location = assumedLocation(known);
  const row = (label: string, names: string[]) => ({ label: t(`Sector.table.${label}`), ranges: faceRanges(names) });
  const isPeopleKnown = GROUND_FACTS.every((fact) => known[fact] !== undefined);
  if (!known.biosphere) return [];
  return [
    ...(isPeopleKnown ? SEC_TIERS : []).map((tier) =>
      row(
        tier,
        encounterTable(location, tier, rules).map(({ name }) => name),
      ),
    ),
    row("terrain", terrainTable(location)),
  ];
}

function editorOf(scope: Scope, location: Location) {
  const { rootId } = scope;
  const keys = [
    "class",
    "size",
    "secLevel",
    "influence",
    "popType",
    "popSize",
    "atmosphere",
    "biosphere",
    "gravity",
    "climate",
    "orbits",
    "garmInvasion",
  ] as const;
  const fields = formFields(rootId, locationSchema, location, keys, ["location"]);
  const suggestions = `${rootId}-factions`;
  return {
    factions: [...FACTIONS, "Terran"],
    kinds: CENTER_KINDS,
    fields: [
      textField(scope, "name", location.name, ["location", "name"]),
      ...keys
        .filter((key) => key !== "orbits" || location.class === "Moon")
        .map((key) => (key === "influence" || key === "popType" ? { ...fields[key], suggestions } : fields[key])),
      textField(scope, "terrain", location.terrain.join(", "), ["location", "terrain"]),
    ],
    centers: location.influenceCenters.map((center) => {
      const path = ["location", "influenceCenters", { id: center.id }];
      const { target, holder } = formFields(rootId, influenceCenterSchema, center, ["target", "holder"], path);
      const kind = { ...textField(scope, "kind", center.kind, [...path, "kind"]), suggestions: `${rootId}-kinds` };
      const zone = textField(scope, "zone", hexName(center.zone), [...path, "zone"]);
      return { id: center.id, kind: center.kind, fields: [kind, zone, target, { ...holder, suggestions }] };
    }),
  };
}

function zoneText(location: KnownLocation, zone: Hex): string {
  const center = location.influenceCenters.find((candidate) => sameHex(candidate.zone, zone));
  const text = t("Sector.zoneTitle", { zone: hexName(zone), secLevel: knownSecLevelAt(location, zone) ?? "?" });
  return center ? `${text} · ${center.kind}` : text;
}

export function locationPanel(scope: Scope, location: KnownLocation) {
  const { id } = location;
  const whole = scope.edited && locationsOf(scope.edited).find((candidate) => candidate.id === id);
  const labelOf = (fact: LocationFact): string => t(fact === "name" ? "Sector.name" : `Field.${fact}.label`);
  return {
    title: locationTitle(location, t),
    kind: classText(location, t),
    zone: scope.page.zone && zoneText(location, scope.page.zone),
    editor: whole && editorOf(scope, whole),
    facts: LOCATION_FACTS.map((fact) => factRow(scope, locationFact(id, fact), labelOf(fact), valueOf(location, fact))),
    effects: effectsOf(scope, location),
    tables: tablesOf(scope, location),
    centers: location.influenceCenters.map(({ id: center, kind, zone, target, holder }) => ({
      kind,
      zone: hexName(zone),
      target,
      holder,
      eye: eyeFor(scope, centerFact(id, center, "exists"), kind),
      targetEye: eyeFor(scope, centerFact(id, center, "target"), target),
    })),
    actions: locationActions.flatMap(({ label, icon, refereeOnly }, index) =>
      scope.isLive && (scope.known || !refereeOnly) ? { label: t(label), icon, index } : [],
    ),
  };
}
