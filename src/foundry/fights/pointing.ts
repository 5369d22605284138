import type { Point } from "../../engine/operatives/body/silhouette.ts";
import type { Order } from "./orders/order.ts";
import { picks, type Pointing } from "./picks.ts";
import { orderFight } from "./request.ts";

/** The order as it would be, with this place. */
export function orderAt({ order, from }: Pointing, at: Point): Order {
  switch (order.type) {
    case "act":
      return "to" in order.action ? { ...order, action: { ...order.action, to: at } } : order;
    case "addCover":
      return {
        ...order,
        cover: { ...order.cover, ...picks.cover, x1: (from ?? at).x, y1: (from ?? at).y, x2: at.x, y2: at.y },
      };
    case "addDevice":
      return { ...order, device: { ...order.device, ...at } };
    case "goal":
      return { ...order, changes: { at } };
    default:
      return { type: "erase", at };
  }
}

/** A refused order goes on waiting, so that another place can be tried. The tools for cover stay in hand. */
export async function pointAt(combat: Combat.Implementation, at: Point): Promise<void> {
  const { pointing } = picks;
  if (!pointing) return;
  const { type } = pointing.order;
  if (type === "addCover" && !pointing.from) {
    pointing.from = at;
    return;
  }
  const order = orderAt(pointing, at);
  delete pointing.from;
  await orderFight(combat, order);
  if (picks.pointing === pointing && type !== "addCover" && type !== "erase") picks.pointing = undefined;
}
