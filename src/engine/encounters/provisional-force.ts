import { copyOf } from "../changes/changes.ts";
import { entryNamed, findEntry, type Entry, type Stock } from "../stock/stock.ts";
import { figureAsUnit } from "../units/figure.ts";
import { FACTIONS, freshMembers, type Unit } from "../units/unit.ts";
import type { Encounter, Met } from "./encounter.ts";
import type { FactionEntry } from "./faction-table.ts";
import { ORDERS_OF_BATTLE } from "./orders-of-battle.ts";

/** Units of one kind. */
export interface Contingent extends Entry<Unit> {
  count: number;
}

/** A faction of the referee's own is one of the Council's hundreds of minor races. */
function ordersOf(faction: string): (typeof ORDERS_OF_BATTLE)["Council"] {
  return ORDERS_OF_BATTLE[FACTIONS.find((known) => known.toLowerCase() === faction.toLowerCase()) ?? "Council"];
}

export function stockUnit(stock: Stock, name: string): Entry<Unit> {
  const vehicle = findEntry(stock.figures, name);
  return vehicle ? { ...vehicle, system: figureAsUnit(vehicle.name, vehicle.system) } : entryNamed(stock.units, name);
}

function raised({ name, img, system }: Entry<Unit>, faction: string, count: number): Contingent {
  const groups = system.groups.map((group) => ({ ...group, figure: "", members: freshMembers(group.members.length) }));
  return { name, img, count, system: copyOf({ ...system, groups, faction, force: "", provisional: true }) };
}

export function orderOfBattle(faction: string, entry: FactionEntry, stock: Stock): Contingent[] {
  const order = Object.entries(ordersOf(faction)[entry]);
  return order.map(([name, count]) => raised(stockUnit(stock, name), faction, count));
}

/** The faction's commanding officer, alone and under the target's own name. */
export function highValueTarget(name: string, faction: string, stock: Stock): Contingent {
  const staff = orderOfBattle(faction, "Company", stock).at(-1)!;
  const officer = { ...staff.system.groups[0]!, name, members: freshMembers(1) };
  return { ...staff, name, count: 1, system: { ...staff.system, notes: "A High-Value Target.", groups: [officer] } };
}

function mainBody({ faction, entry, creature = "" }: Met, stock: Stock, library: readonly Entry<Unit>[]): Contingent[] {
  if (entry !== "Pack" && entry !== "Great Pack") return orderOfBattle(faction, entry, stock);
  return [raised(entryNamed(library, creature), faction, entry === "Pack" ? 1 : 2)];
}

/** Everything that an Encounter brings to the field. A meeting of persistent Forces brings nothing. */
export function provisionalForce(
  { met, center }: Encounter,
  stock: Stock,
  library: readonly Entry<Unit>[],
): Contingent[] {
  if (!met) return [];
  const body = mainBody(met, stock, library);
  return center?.target && met.source === "influence"
    ? [...body, highValueTarget(center.target, met.faction, stock)]
    : body;
}
