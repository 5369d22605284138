import { sameHex } from "../../engine/hex/hex.ts";
import { resumption } from "../../engine/travel/orders.ts";
import { centerAt } from "../../engine/travel/take-step.ts";
import { arrivesAt } from "../../engine/war/marching.ts";
import { findKnown, isPlayersSide, type WarView } from "../../engine/war/discovery.ts";
import type { ForceState } from "../../engine/war/events.ts";
import { forceFact } from "../../engine/war/facts.ts";
import { forceIn } from "../../engine/war/war.ts";
import { findActor } from "../models/units.ts";
import { t } from "../words.ts";
import { identityOf } from "./journey.ts";
import { assaultRequest, withdrawRequest } from "./move-requests.ts";
import { dateText, placeText } from "./names.ts";
import { openOrders } from "./open.ts";
import { amendWar, sendOrder, sendPlacing } from "./orders.ts";
import { latestEntryId, requireWar, seesAll, visibleWar } from "./war-store.ts";

const stateOf = (uuid: string): ForceState => forceIn(requireWar(), uuid);

/** Each has its words at `BMD.War.order.<name>`. */
export const FORCE_ACTIONS: Record<string, (force: string) => unknown> = {
  enter: (force) => sendPlacing(force),
  plan: openOrders,
  resume: (force) => sendOrder(force, resumption(stateOf(force)) ?? { kind: "hold" }),
  assault: (force) => assaultRequest.ask({ force, seen: latestEntryId() }),
  hold: (force) => sendOrder(force, { kind: "hold" }),
  liftOff: (force) => sendOrder(force, { kind: "fly", hex: stateOf(force).place.hex }),
  newCraft: (force) => sendPlacing(force, stateOf(force).place),
  track: (force) => amendWar([{ type: "revealed", facts: [forceFact(force)] }]),
  lose: (force) => amendWar([{ type: "concealed", facts: [forceFact(force)] }]),
  withdraw: (force) => withdrawRequest.ask({ force, seen: latestEntryId() }),
};

function isAtKnownCenter(force: ForceState, { sector }: WarView): boolean {
  const center = centerAt(requireWar(), force);
  const known = findKnown(sector, force.place.ground?.location ?? "")?.location;
  return center !== undefined && known?.influenceCenters.some(({ zone }) => sameHex(zone, center.zone)) === true;
}

function ordersFor(force: ForceState, view: WarView): string[] {
  const { id, faction, status, steps, place, stranded } = force;
  const isReferee = seesAll();
  const mayOrder = findActor(id)?.isOwner === true && (isReferee || isPlayersSide(faction));
  const isEnemy = isReferee && !isPlayersSide(faction);
  const isTracked = requireWar().known.has(forceFact(id));
  const offered = {
    plan: mayOrder,
    resume: mayOrder && status === "waiting" && steps.length > 0,
    assault: mayOrder && isAtKnownCenter(force, view),
    hold: mayOrder && status !== "holding",
    liftOff: mayOrder && place.ground !== undefined && !stranded,
    newCraft: isReferee && stranded,
    track: isEnemy && !isTracked,
    lose: isEnemy && isTracked,
    withdraw: isReferee,
  };
  return Object.entries(offered).flatMap(([name, isOffered]) => (isOffered ? name : []));
}

function statusOf(force: ForceState): string {
  const goal = force.steps.at(-1)?.to;
  if (!seesAll() && !isPlayersSide(force.faction)) return "";
  if (force.status !== "moving" || !goal) return t(`War.status.${goal ? "stopped" : force.status}`);
  return t("War.status.moving", { place: placeText(goal), date: dateText(arrivesAt(force)) });
}

/** Where a Force is and what it can be told, for this user. */
export function forceRow(uuid: string) {
  const [view, actor] = [visibleWar(), findActor(uuid)];
  const force = view?.forces.find(({ id }) => id === uuid);
  const buttons = (orders: string[]) => orders.map((order) => ({ order, label: t(`War.order.${order}`) }));
  if (!view || !force) {
    const isOutside = view && actor?.isOwner && !requireWar().forces.has(uuid);
    return isOutside ? { ...identityOf(actor), place: t("War.outside"), orders: buttons(["enter"]) } : undefined;
  }
  const orders = buttons(ordersFor(force, view));
  return {
    id: orders.length > 0 ? uuid : "",
    name: force.name || t("War.unidentified"),
    faction: force.faction,
    place: placeText(force.place),
    status: statusOf(force),
    isStranded: force.stranded,
    orders,
  };
}
