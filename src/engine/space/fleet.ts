import type { Setup } from "../battle/setup.ts";
import { copyOf } from "../changes/changes.ts";
import type { Rules } from "../rules/rules.ts";
import { type Entry, entryNamed, type Stock } from "../stock/stock.ts";
import { shipOf } from "../strategy/army-lists.ts";
import { figureAsUnit } from "../units/figure.ts";
import type { Unit } from "../units/unit.ts";
import type { Contact } from "./state.ts";

export function fleetOf({ faction, ships }: Contact, stock: Stock): Entry<Unit>[] {
  const { name, img, system } = entryNamed(stock.figures, shipOf(faction));
  const unit = { ...figureAsUnit(name, system), faction, force: "", provisional: true, scouted: true };
  const groups = unit.groups.map((group) => ({ ...group, figure: "" }));
  return Array.from({ length: ships }, () => ({ name, img, system: copyOf({ ...unit, groups }) }));
}

export function fleetTerms({ isHostile }: Contact, rules: Rules): Pick<Setup, "distance" | "first"> {
  return { distance: rules.space.range, ...(isHostile && { first: 1 }) };
}
