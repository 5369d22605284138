import { hexName } from "../../engine/hex/hex.ts";
import { balanceOfPower } from "../../engine/strategy/control.ts";
import type { Wording } from "../../engine/war/phrases.ts";
import { dayOf, timeOfDay } from "../../engine/war/time.ts";
import { homeOf, type War } from "../../engine/war/war.ts";
import { words } from "../input/refusal-text.ts";
import { formatTable, printable } from "./table.ts";

export function wordingFor(war: War): Wording {
  return {
    words,
    location: (id) => war.locations.get(id)?.name ?? words("Map.unknownPlace"),
    force: (id) => war.forces.get(id)?.name ?? words("War.unidentified"),
    date: (hour) => words("War.date", { day: dayOf(hour), time: timeOfDay(hour) }),
  };
}

/** What every `bmd war` command prints with `--json`. */
export function statusOf(war: War) {
  const wording = wordingFor(war);
  return {
    sector: war.chart.name,
    day: dayOf(war.hour),
    locations: [...war.locations.values()].map(({ id, name, influence, secLevel, garmInvasion }) => {
      const { name: system, hex } = homeOf(war, id);
      return { name, influence, secLevel, garmInvasion, system, hex };
    }),
    armies: [...war.armies.values()].map(({ faction, strength, location, voyage, siege }) => ({
      faction,
      strength,
      location: wording.location(voyage?.destination ?? location),
      state: voyage ? `due on day ${dayOf(voyage.due)}` : siege === undefined ? "standing off" : "attacking",
    })),
    factions: balanceOfPower(war),
  };
}

export const headingOf = (war: War): string => printable(`${war.chart.name} sector, day ${dayOf(war.hour)}`);

export function powerTable(war: War): string {
  const rows = balanceOfPower(war).map((row) => [row.faction, row.locations, row.secLevels, row.armies]);
  return formatTable([["Faction", "Locations", "SecLevels", "In armies"], ...rows]);
}

export function statusTables({ locations, armies }: ReturnType<typeof statusOf>): string[] {
  const places = locations.map(({ hex, system, name, influence, secLevel, garmInvasion }) => [
    hexName(hex),
    system,
    name,
    influence,
    secLevel,
    garmInvasion ? "Garm invasion" : "",
  ]);
  const fielded = armies.map(({ faction, strength, location, state }) => [faction, strength, location, state]);
  return [
    formatTable([["Hex", "System", "Location", "Influence", "Sec", ""], ...places]),
    fielded.length > 0 ? formatTable([["Army", "Strength", "Location", ""], ...fielded]) : "",
  ];
}
