import * as z from "zod";
import { LIMITS } from "../limits.ts";
import { tableName } from "./events.ts";

// What a hub and its tables agree on. Each table has one Yjs document, which holds three arrays of text that only grow.

/** The fingerprint of the table's sector, the sector itself if it was the first to bring one, and its relayed entries. */
export const ARRAYS = { fingerprint: "fingerprint", sector: "sector", entries: "entries" } as const;

/** The hub tells each table which tables there are, the first invited first. */
export const rosterSchema = z.array(tableName).max(LIMITS.tablesInWar);

/** Why the hub closed a table's document. */
export const CLOSURES = { revoked: "revoked", full: "full", rewritten: "rewritten" } as const;

export const documentOf = (table: string): string => `1/${encodeURIComponent(table)}`;

export const tokenFor = (table: string, secret: string): string => `${encodeURIComponent(table)}.${secret}`;

/** A token begins with its table's name, so that a referee has only one thing to paste. */
export function tableOfToken(token: string): string | undefined {
  const name = /^(.+)\.[\w-]{43}$/.exec(token)?.[1];
  try {
    return tableName.safeParse(name && decodeURIComponent(name)).data;
  } catch {
    return undefined;
  }
}
