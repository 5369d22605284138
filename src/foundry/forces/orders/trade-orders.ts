import * as z from "zod";
import { buy, buySupplies, sell } from "../../../engine/forces/armory.ts";
import { craftForSale, offered } from "../../../engine/forces/catalogue.ts";
import { groupIn, pay } from "../../../engine/forces/holdings.ts";
import { worthOf } from "../../../engine/forces/pieces.ts";
import { refit, resupply, train } from "../../../engine/forces/refit.ts";
import { findEntry } from "../../../engine/stock/stock.ts";
import { createMember, ownershipFrom, requireName } from "../enrol.ts";
import { isOurs } from "../members.ts";
import { costLines, countField, defineOrder, nameField, pieceField } from "./order.ts";

export const buyOrder = defineOrder(
  "buy",
  z.object({ piece: pieceField, count: countField }),
  ({ piece, count }, desk) => {
    const paid = buy(desk.force, piece, count, desk.terms);
    const lines = [{ key: "Force.card.stored", data: { count, name: piece.name } }, ...costLines(paid, desk)];
    return { key: "Force.card.buy", data: { force: desk.mention }, lines };
  },
);

export const sellOrder = defineOrder(
  "sell",
  z.object({ stack: z.string(), count: countField }),
  ({ stack, count }, desk) => {
    const sold = sell(desk.force, stack, count, desk.terms.rules);
    const lines = [{ key: "Force.card.sold", data: { ...sold, count, left: desk.force.isc } }];
    return { key: "Force.card.sell", data: { force: desk.mention }, lines };
  },
);

export const suppliesOrder = defineOrder("supplies", z.object({ count: countField }), ({ count }, desk) => {
  const paid = buySupplies(desk.force, count, desk.terms);
  const lines = [{ key: "Force.card.supplies", data: { count, left: desk.force.supplies } }, ...costLines(paid, desk)];
  return { key: "Force.card.buySupplies", data: { force: desk.mention }, lines };
});

export const craftOrder = defineOrder(
  "craft",
  z.object({ craft: z.string(), name: nameField }),
  ({ craft, name }, desk) => {
    const { img, system: model } = offered(findEntry(craftForSale(desk.terms.stock), craft), craft);
    const paid = pay(desk.force, "isc", worthOf(model), desk.terms);
    const { transaction, sender } = desk.context;
    const system = {
      ...model,
      faction: desk.force.faction,
      force: desk.actor.uuid,
      scouted: isOurs(desk.actor),
    };
    createMember(transaction, "figure", { name: requireName(name), img, system }, ownershipFrom(desk.actor, sender));
    const lines = [{ key: "Force.card.craftJoined", data: { name, craft } }, ...costLines(paid, desk)];
    return { key: "Force.card.craft", data: { force: desk.mention }, lines };
  },
);

const detailFields = { unit: z.string(), group: z.string(), count: countField };

export const refitOrder = defineOrder(
  "refit",
  z.object({ ...detailFields, add: pieceField.optional(), remove: pieceField.optional() }),
  ({ unit: uuid, group, count, add, remove }, desk) => {
    const { unit, mention } = desk.atEase(uuid);
    const who = { count, group: groupIn(unit, group).name };
    const paid = refit(desk.force, { unit, group, count }, { add, remove }, desk.terms);
    const lines = [
      ...(remove ? [{ key: "Force.card.handedIn", data: { ...who, name: remove.name } }] : []),
      ...(add ? [{ key: "Force.card.issued", data: { ...who, name: add.name } }] : []),
      ...costLines(paid, desk),
    ];
    return { key: "Force.card.refit", data: { unit: mention }, lines };
  },
);

export const trainOrder = defineOrder(
  "train",
  z.object({ ...detailFields, trade: z.string() }),
  ({ unit: uuid, group, count, trade }, desk) => {
    const { unit, mention } = desk.atEase(uuid);
    const trained = { key: "Force.card.trained", data: { count, group: groupIn(unit, group).name, trade } };
    const paid = train(desk.holdings, { unit, group, count }, trade, desk.terms);
    return { key: "Force.card.train", data: { unit: mention }, lines: [trained, ...costLines(paid, desk)] };
  },
);

export const resupplyOrder = defineOrder("resupply", z.object({ unit: z.string() }), ({ unit: uuid }, desk) => {
  const { unit, mention } = desk.atEase(uuid);
  const count = resupply(desk.force, unit, desk.terms);
  const lines = [{ key: "Force.card.suppliesUsed", data: { count, left: desk.force.supplies } }];
  return { key: "Force.card.resupply", data: { unit: mention }, lines };
});
