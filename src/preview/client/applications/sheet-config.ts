import { BaseSheet, JournalEntrySheet } from "./core-sheets.ts";
import type { DocumentSheetV2 } from "./document-sheet.ts";

type SheetClass = typeof DocumentSheetV2;

interface Registration {
  documentName: string;
  sheet: SheetClass;
  types?: string[];
  makeDefault?: boolean;
}

let registrations: Registration[] = [];

export const DocumentSheetConfig = {
  getSheetClassFor,
  registerSheet(
    { documentName }: { documentName: string },
    _scope: string,
    sheet: unknown,
    options: object = {},
  ): void {
    registrations.push({ ...options, documentName, sheet: sheet as SheetClass });
  },
  unregisterSheet({ documentName }: { documentName: string }, _scope: string, sheet: unknown): void {
    registrations = registrations.filter((entry) => entry.documentName !== documentName || entry.sheet !== sheet);
  },
};

function getSheetClassFor({ documentName, type = "base" }: { documentName: string; type?: string }): SheetClass {
  const suitable = registrations.filter(
    (entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true),
  );
  const chosen = suitable.findLast((entry) => entry.makeDefault) ?? suitable.at(-1);
  return chosen?.sheet ?? (documentName.startsWith("JournalEntry") ? JournalEntrySheet : BaseSheet);
}
