import type { Entry } from "../stock/stock.ts";
import type { KitData } from "./kit/items.ts";
import type { Operative } from "./operative.ts";

/** The content of `packs/abeceus`, with every reference filled in. It is built as `operatives.json`. */
export interface OperativeStock {
  opWeapon: Entry<KitData<"opWeapon">>[];
  opArmor: Entry<KitData<"opArmor">>[];
  opGear: Entry<KitData<"opGear">>[];
  operatives: Entry<Operative>[];
}
