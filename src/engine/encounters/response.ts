import type { Rules } from "../rules/rules.ts";
import { readBands } from "./faction-table.ts";

/** The Enemy column, worst first, as the moving Force sees it. */
export const CONTACTS = ["Ambushed", "Disadvantage", "Balance", "Advantage", "Ambush"] as const;
/** The Terran column. */
export const ATTITUDES = ["Hostile", "Unfriendly", "Wary", "Friendly", "Ally"] as const;
export const EDGES = ["Deployment", "Initiative"] as const;

export type Contact = (typeof CONTACTS)[number];
export type Attitude = (typeof ATTITUDES)[number];
export type Edge = (typeof EDGES)[number];

/** `own` is the Force that moved, and `met` is whatever it ran into. */
export const PARTIES = ["own", "met"] as const;
export type Party = (typeof PARTIES)[number];

export interface Edges {
  deployment?: Party;
  initiative?: Party;
}

export function readResponse<Result>(column: readonly Result[], total: number, { response }: Rules): Result {
  return readBands(column, [response.poor, response.even, response.good, response.best], total);
}

export function favouredBy(contact: Contact): Party | undefined {
  if (contact === "Balance") return undefined;
  return contact === "Ambush" || contact === "Advantage" ? "own" : "met";
}

export function isAmbush(contact: Contact): boolean {
  return contact === "Ambush" || contact === "Ambushed";
}

/** Advantage takes the edge that it chose, and an Ambush takes both. */
export function edgesOf(contact: Contact, chosen: Edge | undefined): Edges {
  const party = favouredBy(contact);
  if (!party) return {};
  if (isAmbush(contact)) return { deployment: party, initiative: party };
  return chosen === "Deployment" ? { deployment: party } : { initiative: party };
}
