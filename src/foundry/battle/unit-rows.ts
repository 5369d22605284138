import { bandOf } from "../../engine/battle/bands.ts";
import { engagementOf } from "../../engine/battle/engagement.ts";
import {
  activeTroop,
  areFriends,
  isFighting,
  rangeBetween,
  type Field,
  type Troop,
} from "../../engine/battle/field.ts";
import { isMoraleDue } from "../../engine/battle/morale.ts";
import { NOBODY } from "../../engine/battle/state.ts";
import { fullStrengthOf, isAtHalfStrength, strengthOf } from "../../engine/units/unit.ts";
import type { Mode } from "../../engine/volley/armament.ts";
import { disclose } from "../disclosure.ts";
import { findActor } from "../models/units.ts";
import { t } from "../words.ts";
import { ownsTroop } from "./orders.ts";
import { isHidden, type Theatre } from "./theatre.ts";

export function nameOf({ fighter }: Troop): string {
  const actor = findActor(fighter.id);
  return actor ? disclose(actor).name : t("Unit.unidentified");
}

function isKnown({ fighter }: Troop): boolean {
  const actor = findActor(fighter.id);
  return actor !== undefined && disclose(actor).known;
}

/** Those that this user may know of, in the order of their turns. */
export function troopsInView(theatre: Theatre): Troop[] {
  const { battle, troops } = theatre.field;
  const inOrder = new Set([...battle.order.map((index) => troops[index]!), ...troops]);
  return [...inOrder].filter(
    (troop) => findActor(troop.fighter.id) && (!isHidden(theatre, troop) || ownsTroop(troop, game.user)),
  );
}

/** Rounded up, so that a unit shown at 12″ is within a 12″ range. */
export const shownRange = (inches: number): number => Math.max(0, Math.ceil(inches * 10 - 1e-6) / 10);

function rangeText(inches: number, { rules }: Field): string {
  return t("Battle.range", { inches: shownRange(inches), band: t(`Battle.band.${bandOf(inches, rules)}`) });
}

/** The range from one unit to another, and what lies between them. */
export function sightText(field: Field, troop: Troop, enemy: Troop, mode: Mode): string {
  const { range, cover, blind } = engagementOf(field, troop, enemy, mode);
  const view = blind ? t("Battle.noSight") : cover === "none" ? "" : t(`Battle.cover.${cover}`);
  return [rangeText(range, field), view].filter(Boolean).join(" · ");
}

function tagsOf(theatre: Theatre, troop: Troop, marked: ReadonlySet<number>): string[] {
  const { field } = theatre;
  const { fighter, unit } = troop;
  if (!isFighting(troop)) return [t(`Battle.status.${fighter.status}`)];
  const tags = {
    hidden: isHidden(theatre, troop),
    halfStrength: isKnown(troop) && isAtHalfStrength(unit, field.rules),
    moraleDue: ownsTroop(troop, game.user) && fighter.actions > 0 && isMoraleDue(field, troop),
    wavering: fighter.wavering,
    rallied: fighter.rallied,
    burning: fighter.burnedBy !== NOBODY,
    inCover: fighter.tookCover || fighter.cover !== "none",
    smoke: fighter.smoke > 0,
    aboard: fighter.carrier !== NOBODY,
    marked: marked.has(troop.index),
    channelling: fighter.channelling,
  };
  return Object.entries(tags).flatMap(([tag, applies]) => (applies ? [t(`Battle.tag.${tag}`)] : []));
}

export function unitRows(theatre: Theatre, troops: readonly Troop[], chosen: Troop | undefined): object[] {
  const { field } = theatre;
  const isOver = field.battle.ending !== "";
  const marked = new Set(field.troops.filter(isFighting).map(({ fighter }) => fighter.marked));
  return troops.map((troop) => {
    const { fighter, unit } = troop;
    const isMeasured = !isOver && chosen && chosen !== troop && isFighting(troop) && isFighting(chosen);
    return {
      uuid: fighter.id,
      name: nameOf(troop),
      side: fighter.side,
      sideName: field.battle.sides[fighter.side]?.name,
      isActive: troop === activeTroop(field),
      isChosen: troop === chosen,
      isGone: !isFighting(troop),
      actions: Array.from({ length: fighter.actions }, () => "●").join(""),
      actionsText: t("Battle.actionsLeft", { count: fighter.actions }),
      strength: isKnown(troop) && { left: strengthOf(unit), full: fullStrengthOf(unit) },
      range:
        isMeasured &&
        (areFriends(chosen, troop)
          ? `${shownRange(rangeBetween(chosen, troop))}″`
          : rangeText(rangeBetween(chosen, troop), field)),
      tally:
        isOver &&
        ownsTroop(troop, game.user) &&
        t("Battle.tally", { hp: fighter.kills, figures: fighter.figuresKilled }),
      tags: tagsOf(theatre, troop, marked),
    };
  });
}

/** Without a map, each fighting unit's place along the line, as a share of its length. */
export function lineView({ battle }: Field, troops: readonly Troop[]): object[] | undefined {
  const fighting = troops.filter(isFighting);
  if (!battle.mapless || fighting.length === 0) return undefined;
  const places = fighting.map(({ fighter }) => fighter.x);
  const [least, most] = [Math.min(...places), Math.max(...places)];
  const stacks = Map.groupBy(fighting, ({ fighter }) => `${fighter.side} ${Math.round(fighter.x)}`);
  return [...stacks.values()].map((stack) => ({
    side: stack[0]!.fighter.side,
    names: stack.map(nameOf).join(", "),
    count: stack.length,
    percent: most === least ? 50 : Math.round(((stack[0]!.fighter.x - least) / (most - least)) * 100),
  }));
}
