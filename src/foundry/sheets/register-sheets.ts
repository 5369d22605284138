import { EquipmentSheet } from "./item-sheet.ts";
import { followTargets, UnitSheet } from "./unit-sheet.ts";

export function registerSheets(): void {
  const { Actors, Items } = foundry.documents.collections;
  Actors.registerSheet("bmd", UnitSheet, { types: ["unit", "figure"], makeDefault: true, label: "BMD.Sheet.unit" });
  Items.registerSheet("bmd", EquipmentSheet, {
    types: ["weapon", "armor", "gear"],
    makeDefault: true,
    label: "BMD.Sheet.equipment",
  });
  followTargets();
}
