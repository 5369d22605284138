import type { Dice } from "../dice/dice.ts";
import { pick } from "../sector/pick.ts";

/** Atlantean things, by stock name. */
export const RELICS = [
  "Atlantean plate",
  "Aegis torc",
  "Oracle lens",
  "Sunspear",
  "Orichalcum sword",
  "Tidebreaker",
] as const;

export const relicOf = (dice: Dice): string => pick(RELICS, dice);
