import { activeTroop, type Field, type Troop } from "../../engine/battle/field.ts";
import { NOBODY, STATUSES } from "../../engine/battle/state.ts";
import { COVERS } from "../../engine/volley/plan.ts";
import { findActor } from "../models/units.ts";
import { t } from "../words.ts";
import { isOverruling } from "./overrule.ts";
import { ENEMY_SIDE } from "./stored.ts";
import { nameOf } from "./unit-rows.ts";

const option = (value: string | number, label: string, chosen: unknown): object => ({
  value,
  label,
  selected: value === chosen,
});

function amendView({ battle }: Field, troop: Troop): object {
  const { fighter } = troop;
  const label = (key: string): string => t(`Battle.amend.${key}`);
  const flags = { ...fighter, burning: fighter.burnedBy !== NOBODY };
  const choices = {
    side: battle.sides.map(({ name }, side) => option(side, name, fighter.side)),
    status: STATUSES.map((status) => option(status, t(`Battle.status.${status}`), fighter.status)),
    cover: COVERS.map((cover) => option(cover, t(`Battle.cover.${cover}`), fighter.cover)),
  };
  const actor = findActor(fighter.id);
  const players = game.users.filter(({ isGM }) => !isGM);
  const owner = players.find((player) => actor?.testUserPermission(player, "OWNER"))?.id ?? "";
  return {
    name: nameOf(troop),
    selects: Object.entries(choices).map(([key, options]) => ({ key, label: label(key), options })),
    numbers: (["actions", "moraleFailures"] as const).map((key) => ({ key, label: label(key), value: fighter[key] })),
    flags: (["tookCover", "moved", "attacked", "wavering", "rallied", "burning"] as const).map((key) => ({
      key,
      label: label(key),
      checked: flags[key],
    })),
    owners: fighter.side === ENEMY_SIDE && [
      option("", t("Battle.referee.title"), owner),
      ...players.map(({ id, name }) => option(id, name, owner)),
    ],
  };
}

export function refereeView(field: Field, chosen: Troop | undefined): object {
  const { battle } = field;
  const endings = [
    ...battle.sides.map(({ name }, winner) => ({ winner, label: t("Battle.referee.endFor", { side: name }) })),
    { winner: NOBODY, label: t("Battle.referee.endDrawn") },
  ];
  return {
    isOverruling: isOverruling(),
    isEnemyTurn: activeTroop(field)?.fighter.side === ENEMY_SIDE,
    rough: battle.rough,
    toTheLast: battle.toTheLast,
    endings,
    amend: chosen && amendView(field, chosen),
  };
}
