import { MOST_REWARD } from "../../../engine/forces/aftermath.ts";
import { stacksIn } from "../../../engine/forces/armory.ts";
import { forSale } from "../../../engine/forces/catalogue.ts";
import { MOST_DAYS_OUT } from "../../../engine/forces/fallen.ts";
import { piecesIn } from "../../../engine/forces/pieces.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { Refusal } from "../../../engine/refusal.ts";
import { areOpposed } from "../../../engine/sector/allegiance.ts";
import { canFight, unitOf, unitsWith } from "../../models/units.ts";
import { currentRules } from "../../settings.ts";
import { t } from "../../words.ts";
import { allForces, forceData, forceOf, membersOf } from "../members.ts";
import { worldStock } from "../offered-stock.ts";
import { pieceChoice } from "../piece-view.ts";
import { askLabel, unitChoice } from "./common-questions.ts";
import { openOrder, type Asking } from "./order-window.ts";
import { detachOrder, poolOrder } from "./pool-orders.ts";
import type { Choice, Questions } from "./questions.ts";
import { captureOrder, rewardOrder, stayOrder } from "./referee-orders.ts";
import { buyOrder, craftOrder, sellOrder, suppliesOrder } from "./trade-orders.ts";
import { joinOrder } from "./unit-orders.ts";

const askCount = (ask: Questions, max: number = LIMITS.figuresInUnit): number =>
  ask.number("count", askLabel("count"), { initial: 1, min: 1, max });

const withFirst = <Value>(choices: Choice<Value>[], key: string): Choice<Value>[] =>
  choices.toSorted((a, b) => Number(b.key === key) - Number(a.key === key));

function askJoiner({ ask, force }: Asking) {
  const free = game.actors.filter(
    (actor) => canFight(actor) && actor.isOwner && !forceOf(actor) && unitsWith(actor).length === 0,
  );
  const friendly = free.filter((actor) => !areOpposed(unitOf(actor).faction, forceData(force).faction));
  if (friendly.length === 0) throw new Refusal("NoFreeUnits");
  return { unit: ask.choice("unit", askLabel("unit"), friendly.map(unitChoice)) };
}

function askHost({ ask, force }: Asking) {
  const hosts = allForces().filter(
    (host) => host !== force && host.visible && !areOpposed(forceData(host).faction, forceData(force).faction),
  );
  if (hosts.length === 0) throw new Refusal("NoOtherForce");
  return {
    host: ask.choice(
      "host",
      askLabel("host"),
      hosts.map(({ uuid, name }) => ({ key: uuid, label: name, value: uuid })),
    ),
  };
}

function askDetachment({ ask, force }: Asking) {
  const name = ask.text("name", askLabel("name"), askLabel("detachment", { name: force.name }));
  const units = membersOf(force).filter(
    (member) => member.isOwner && ask.flag(member.id ?? "", unitChoice(member).label),
  );
  const share = (purse: "isc" | "supplies"): number =>
    ask.number(purse, t(`Field.${purse}.label`), { initial: 0, min: 0, max: forceData(force)[purse] });
  return { name, units: units.map(({ uuid }) => uuid), isc: share("isc"), supplies: share("supplies") };
}

function askReward({ ask }: Asking) {
  const amount = (field: string, label: string): number =>
    ask.number(field, label, { initial: 0, min: 0, max: MOST_REWARD });
  const { perObjective, perSecLevel } = currentRules().infamy;
  ask.note(askLabel("rewardHint", { perObjective, perSecLevel }));
  return {
    infamy: amount("infamy", askLabel("infamy")),
    isc: amount("isc", t("Field.isc.label")),
    supplies: amount("supplies", t("Field.supplies.label")),
    rescued: amount("rescued", t("Field.rescued.label")),
  };
}

/** By `data-order`. Each takes the Force and the key of the row that was pressed, if any. */
export const FORCE_FORMS: Record<string, (force: Actor.Implementation, key: string) => unknown> = {
  buy: (force, key) =>
    openOrder(force, {
      name: "buy",
      order: buyOrder,
      details({ ask, stock, overruled }) {
        const choices = forSale(stock, overruled).map((piece) =>
          pieceChoice(piece, t("Force.price", { price: piece.thing.cost })),
        );
        return { piece: ask.choice("piece", askLabel("piece"), withFirst(choices, key)), count: askCount(ask) };
      },
    }),
  sell: (force, stack) =>
    openOrder(force, {
      name: "sell",
      order: sellOrder,
      unconditional: true,
      details({ ask }) {
        const held = stacksIn(forceData(force)).find(({ id }) => id === stack)?.count ?? 1;
        return { stack, count: askCount(ask, Math.min(held, LIMITS.figuresInUnit)) };
      },
    }),
  supplies: (force) =>
    openOrder(force, { name: "supplies", order: suppliesOrder, details: ({ ask }) => ({ count: askCount(ask) }) }),
  craft: (force, craft) =>
    openOrder(force, {
      name: "craft",
      order: craftOrder,
      details: ({ ask }) => ({ craft, name: ask.text("name", askLabel("name"), craft) }),
    }),
  join: (force) => openOrder(force, { name: "join", order: joinOrder, unconditional: true, details: askJoiner }),
  pool: (force) => openOrder(force, { name: "pool", order: poolOrder, details: askHost }),
  detach: (force) => openOrder(force, { name: "detach", order: detachOrder, details: askDetachment }),
  reward: (force) => openOrder(force, { name: "reward", order: rewardOrder, unconditional: true, details: askReward }),
  capture: (force, key) =>
    openOrder(force, {
      name: "capture",
      order: captureOrder,
      unconditional: true,
      async details({ ask }) {
        const pieces = piecesIn(await worldStock()).toSorted((a, b) => a.thing.name.localeCompare(b.thing.name));
        const choices = withFirst(
          pieces.map((piece) => pieceChoice(piece)),
          key,
        );
        return { piece: ask.choice("piece", askLabel("piece"), choices), count: askCount(ask) };
      },
    }),
  stay: (force, patient) =>
    openOrder(force, {
      name: "stay",
      order: stayOrder,
      unconditional: true,
      details: ({ ask }) => ({
        patient,
        days: ask.number("days", askLabel("days"), { initial: 0, min: 0, max: MOST_DAYS_OUT }),
      }),
    }),
};
