import { carriedArmor, carriedWeapon, type Stock } from "../../../src/engine/stock/stock.ts";
import { ITEM_SCHEMAS } from "../../../src/engine/units/equipment.ts";
import { figureSchema, groupOf } from "../../../src/engine/units/figure.ts";
import { unitSchema } from "../../../src/engine/units/unit.ts";

const entry = <System>(name: string, system: System) => ({ name, img: "", system });

const rifle = entry(
  "Long rifle",
  ITEM_SCHEMAS.weapon.parse({ accuracy: 2, coverage: 5, lethality: 7, keywords: { precise: true } }),
);
const suit = entry("Combat suit", ITEM_SCHEMAS.armor.parse({ protection: 3 }));
const sniper = entry(
  "Sniper",
  figureSchema.parse({ scores: { grit: 5 }, weapons: [carriedWeapon(rifle)], armor: carriedArmor(suit) }),
);

/** Its own stock, so that retuning the real one breaks no test of a reader. */
export const STOCK: Stock = {
  weapons: [rifle],
  armors: [suit],
  gear: [entry("Medkit", ITEM_SCHEMAS.gear.parse({ effect: "medic", value: 2, charges: 3 }))],
  figures: [sniper],
  units: [
    entry(
      "Sniper team",
      unitSchema.parse({ faction: "Independents", groups: [groupOf("a", "Sniper", sniper.system, 2)] }),
    ),
  ],
};
