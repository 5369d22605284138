import { stockOf } from "../../engine/forces/catalogue.ts";
import { findEntry, type Entry, type Stock } from "../../engine/stock/stock.ts";
import type { ItemType } from "../../engine/units/equipment.ts";
import { systemOf, type SystemData } from "../models/schemas.ts";
import { isOpenFaction, loadStock } from "../stock.ts";

type Shows = (item: Item.Implementation) => boolean;

function withWorldItems<Type extends ItemType>(entries: Entry<SystemData<Type>>[], type: Type, shows: Shows) {
  const world = game.items.contents.flatMap((item) => {
    const system = systemOf(item, type);
    return system && (shows(item) || findEntry(entries, item.name))
      ? [{ name: item.name, img: item.img ?? "", system }]
      : [];
  });
  const own = world.filter((entry) => findEntry(world, entry.name) === entry);
  return [...entries.filter(({ name }) => !findEntry(own, name)), ...own];
}

/** An item of this world takes the place of the stock entry with its name. */
export async function worldStock(shows: Shows = () => true): Promise<Stock> {
  const stock = await loadStock();
  return {
    ...stock,
    weapons: withWorldItems(stock.weapons, "weapon", shows),
    armors: withWorldItems(stock.armors, "armor", shows),
    gear: withWorldItems(stock.gear, "gear", shows),
  };
}

/** What a Force of this faction can get: free Terran goods, its own faction's, and items shared with every player. */
export async function offeredTo(faction: string, user: User.Implementation): Promise<Stock> {
  const stock = await worldStock((item) => (item.ownership.default ?? 0) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER);
  return stockOf(stock, (maker) => isOpenFaction(maker) || (user.isGM && maker === faction));
}
