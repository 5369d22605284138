import { refusalAt } from "./file-refusal.ts";

export const FILE_LIMITS = {
  characters: 2_000_000,
  aliases: 10_000,
  itemsOfOneKind: 20,
  rosterRows: 10_000,
  rosterFigures: 100_000,
} as const;

export function checkLength(text: string): void {
  const start = { line: 1, column: 1 };
  if (text.length > FILE_LIMITS.characters) throw refusalAt(start, "TooLong", { most: FILE_LIMITS.characters });
  if (text.trim() === "") throw refusalAt(start, "Empty");
}
