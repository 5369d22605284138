import { resaleOf, stacksIn } from "../../../engine/forces/armory.ts";
import { craftForSale, forSale } from "../../../engine/forces/catalogue.ts";
import { fallenIn } from "../../../engine/forces/fallen.ts";
import type { Holdings } from "../../../engine/forces/holdings.ts";
import { nameOf, PIECE_TYPES, worthOf } from "../../../engine/forces/pieces.ts";
import { protectionOf } from "../../../engine/units/profile.ts";
import { findActor } from "../../models/units.ts";
import { currentRules } from "../../settings.ts";
import { t } from "../../words.ts";
import { forceData, holdingsOf } from "../members.ts";
import { offeredTo } from "../offered-stock.ts";
import { pieceKey, pieceSummary } from "../piece-view.ts";
import { dateOf } from "./leaders-view.ts";

export function armoryView(actor: Actor.Implementation): object {
  const stacks = stacksIn(forceData(actor)).map((stack) => ({
    id: stack.id,
    name: stack.thing.name,
    count: stack.count,
    summary: pieceSummary(stack),
    resale: resaleOf(stack.thing.cost * stack.count, currentRules()),
  }));
  return { stacks };
}

export async function catalogueView(actor: Actor.Implementation): Promise<object> {
  const stock = await offeredTo(forceData(actor).faction, game.user);
  const pieces = forSale(stock);
  const equipment = PIECE_TYPES.map((type) => ({
    label: t(`Force.shelf.${type}`),
    rows: pieces
      .filter((piece) => piece.type === type)
      .map((piece) => ({
        order: "buy",
        key: pieceKey(nameOf(piece)),
        name: piece.thing.name,
        summary: pieceSummary(piece),
        price: piece.thing.cost,
      })),
  }));
  const craft = craftForSale(stock).map(({ name, system }) => {
    const { hp, speed } = system.scores;
    const summary = t("Force.craftSummary", { hp, protection: protectionOf(system), speed, seats: system.capacity });
    return { order: "craft", key: name, name, summary, price: worthOf(system) };
  });
  const supplies = {
    order: "supplies",
    key: "",
    name: t("Field.supplies.label"),
    summary: t("Field.supplies.hint"),
    price: currentRules().trade.supplyPrice,
  };
  return {
    shelves: [{ label: supplies.name, rows: [supplies] }, ...equipment, { label: t("Force.shelf.craft"), rows: craft }],
  };
}

/** Eliminated figures whose fate no aftermath has settled. */
export function untendedIn({ force, units }: Holdings): number {
  const serving = [...units].filter(([uuid]) => !force.infirmary.some(({ figure }) => figure === uuid));
  return serving.flatMap(([, unit]) => unit.groups.flatMap(fallenIn)).length;
}

export function infirmaryView(actor: Actor.Implementation): object {
  const holdings = holdingsOf(actor);
  const patients = holdings.force.infirmary
    .toSorted((a, b) => a.returnDay - b.returnDay)
    .map(({ id, name, count, unit, figure, returnDay }) => ({
      id,
      name: `${count} × ${findActor(figure)?.name ?? name}`,
      unit: findActor(unit)?.name ?? "",
      date: dateOf(returnDay),
    }));
  return { patients, untended: untendedIn(holdings) };
}
