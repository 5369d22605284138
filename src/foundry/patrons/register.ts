import { playedFaction } from "../campaign/war-store.ts";
import { addWarRoomPanel } from "../war/panels.ts";
import "./requests.ts";

export function registerPatrons(): void {
  addWarRoomPanel({
    id: "patrons",
    label: "Patrons.tab",
    order: 70,
    shown: () => !playedFaction(),
    load: async () => (await import("./patrons-panel.ts")).PATRONS_PANEL,
  });
  addWarRoomPanel({
    id: "diplomacy",
    label: "Patrons.diplomacy",
    order: 72,
    shown: () => !playedFaction(),
    load: async () => (await import("./diplomacy-panel.ts")).DIPLOMACY_PANEL,
  });
}
