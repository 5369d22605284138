import { hexName, sameHex } from "../../../engine/hex/hex.ts";
import type { Location } from "../../../engine/sector/location.ts";
import { shipOf } from "../../../engine/strategy/army-lists.ts";
import * as holdings from "../../../engine/strategy/holdings.ts";
import { CRUSADERS, GOODS, WORKS } from "../../../engine/strategy/state.ts";
import { homeOf, type War } from "../../../engine/war/war.ts";
import { dateText, placeName } from "../../campaign/names.ts";
import { commandedForces } from "../../campaign/orders.ts";
import { requireWar } from "../../campaign/war-store.ts";
import { currentRules } from "../../settings.ts";
import { valueOfInput } from "../../sheets/form-fields.ts";
import { refusalText, t } from "../../words.ts";
import type { WarRoomPanel } from "../panels.ts";
import { askWar } from "../requests.ts";
import { byName, warTemplate } from "./choices.ts";

const forcesOver = (war: War, location: string) =>
  commandedForces().filter(
    ({ faction, place }) => faction === CRUSADERS && sameHex(place.hex, homeOf(war, location).hex),
  );

function holdingRow(war: War, location: Location) {
  const { id, name, secLevel } = location;
  const rules = currentRules();
  const works = [...war.works.values()].filter((work) => work.location === id && (work.kind !== "ship" || work.due));
  return {
    id,
    name,
    summary: t("WarRoom.holding", {
      hex: hexName(homeOf(war, id).hex),
      secLevel,
      ...holdings.yieldOf(war, location, rules),
    }),
    isCutOff: holdings.isCutOff(war, id),
    works: works.map(({ kind, due }) => {
      const work = t(`WarRoom.work.${kind}.name`);
      return due === undefined ? work : t("WarRoom.building", { work, date: dateText(due) });
    }),
    offers: WORKS.map((kind) => {
      const bar = holdings.workBar(war, id, kind, rules);
      return { kind, label: t(`WarRoom.work.${kind}.name`), bar: bar && refusalText(bar) };
    }),
  };
}

function context(): object {
  const [war, rules] = [requireWar(), currentRules()];
  const held = holdings.heldLocations(war).toSorted(byName);
  const [stores, income] = [holdings.storesOf(war), holdings.incomeOf(war, rules)];
  return {
    stores: GOODS.map((good) => ({
      label: t(`WarRoom.good.${good}`),
      held: stores[good],
      income: t("WarRoom.income", { count: income[good], days: rules.yields.days }),
    })),
    held: held.map((location) => holdingRow(war, location)),
    prices: WORKS.map((kind) => ({
      name: t(`WarRoom.work.${kind}.name`),
      use: t(`WarRoom.work.${kind}.use`, { bonus: rules.army.stronghold, range: rules.news.outpostRange }),
      ...holdings.priceOf(kind, rules),
    })),
    ships: holdings.waitingShips(war).map(({ id, faction, location }) => ({
      id,
      text: t("WarRoom.ship", { ship: shipOf(faction), place: placeName(location) }),
      forces: forcesOver(war, location),
    })),
    recruits: stores.recruits,
    takers: [...new Set(held.flatMap(({ id }) => forcesOver(war, id)))],
  };
}

export const HOLDINGS_PANEL: WarRoomPanel = {
  template: warTemplate("holdings"),
  context,
  commands: {
    build: ({ dataset: { location = "", kind } }) =>
      askWar("build", { location, kind: WORKS.find((each) => each === kind)! }),
    takeShip: ({ dataset: { work = "", force = "" } }) => askWar("ship", { work, force }),
    takeRecruits: ({ dataset: { force = "" } }, panel) =>
      askWar("recruits", {
        force,
        count: Number(valueOfInput(panel.querySelector<HTMLInputElement>("[data-count]")!)),
      }),
  },
};
