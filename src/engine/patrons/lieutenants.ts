import { seededDice } from "../dice/dice.ts";
import type { Rules } from "../rules/rules.ts";
import { nameIn } from "../sector/names.ts";
import type { War } from "../war/war.ts";
import { type Agenda, AGENDAS } from "./state.ts";

const TITLES: Record<Agenda, string> = { conquest: "Marshal", shadows: "Spymaster", liberation: "Deacon" };

export interface Lieutenant {
  agenda: Agenda;
  patron: string;
  isc: number;
  power: number;
}

const powerOf = (war: War, agenda: Agenda): number => war.lieutenants.get(agenda)?.power ?? 0;

/** The fields by which an event names him. */
export function patronOf({ chart }: War, agenda: Agenda): Pick<Lieutenant, "agenda" | "patron"> {
  return { agenda, patron: `${TITLES[agenda]} ${nameIn("Terran", seededDice(`${chart.seed} ${agenda}`))}` };
}

export function lieutenantOf(war: War, agenda: Agenda, rules: Rules): Lieutenant {
  const isc = Math.max(0, rules.lieutenant.treasury + (war.lieutenants.get(agenda)?.isc ?? 0));
  return { ...patronOf(war, agenda), isc, power: powerOf(war, agenda) };
}

/** The one with more Power than any other. */
export function foremostOf(war: War): Agenda | undefined {
  const [first, second] = AGENDAS.toSorted((a, b) => powerOf(war, b) - powerOf(war, a));
  return powerOf(war, first!) > powerOf(war, second!) ? first : undefined;
}

/** The foremost lieutenant turns the Crusade to his own kind of war. */
export function boonOf(war: War, agenda: Agenda, { lieutenant }: Rules): number {
  return foremostOf(war) === agenda ? lieutenant.boon : 0;
}
