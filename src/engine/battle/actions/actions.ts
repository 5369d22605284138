import { checkVictory } from "../ending.ts";
import { activeTroop, isFighting, type Field, type Troop } from "../field.ts";
import { isMoraleDue } from "../morale.ts";
import { paceOf } from "../movement.ts";
import { mayGoNow, spendAction } from "../rounds.ts";
import { NOBODY } from "../state.ts";
import type { Action, Bar } from "./action.ts";
import { channel, intersect, see, strike } from "./class-abilities.ts";
import { scan, smoke } from "./concealment.ts";
import { disembark, embark, takeCover, withdraw } from "./manoeuvres.ts";
import { heal, repair } from "./mending.ts";
import { rally } from "./rally.ts";

export const ACTIONS = {
  takeCover,
  rally,
  heal,
  repair,
  smoke,
  scan,
  intersect,
  channel,
  see,
  strike,
  embark,
  disembark,
  withdraw,
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;
export const ACTION_NAMES = Object.keys(ACTIONS) as ActionName[];

/** What stops a unit from doing anything at all. A unit that joins another's volley need not wait for its turn. */
export function turnBar(field: Field, troop: Troop, joins = false): Bar | undefined {
  if (field.battle.ending) return "over";
  if (!isFighting(troop)) return "gone";
  if (!joins && troop !== activeTroop(field) && !mayGoNow(field, troop)) return "notItsTurn";
  return isMoraleDue(field, troop) ? "moraleDue" : undefined;
}

function costBar({ fighter }: Troop, worksEmbarked = false, isFree = false): Bar | undefined {
  if (fighter.carrier !== NOBODY && !worksEmbarked) return "embarked";
  return fighter.actions === 0 && !isFree ? "noActions" : undefined;
}

export function attackBar(field: Field, troop: Troop, joins = false): Bar | undefined {
  return turnBar(field, troop, joins) ?? (troop.fighter.attacked ? "attacked" : costBar(troop));
}

export function moveBar(field: Field, troop: Troop): Bar | undefined {
  const { fighter } = troop;
  const bar = turnBar(field, troop) ?? (fighter.stride > 0 ? undefined : costBar(troop));
  if (bar) return bar;
  if (fighter.braced) return "braced";
  return paceOf(field, troop) === 0 ? "immobile" : undefined;
}

/** What stops an offered action, apart from whose turn it is and what it costs. */
export function ownBar(field: Field, troop: Troop, action: Action): Bar | undefined {
  return action.bar?.(field, troop) ?? (action.targets?.(field, troop).length === 0 ? "noTarget" : undefined);
}

export function actionBar(field: Field, troop: Troop, action: Action): Bar | undefined {
  return (
    turnBar(field, troop) ??
    costBar(troop, action.worksEmbarked, action.isFree?.(field, troop)) ??
    ownBar(field, troop, action)
  );
}

export function perform(field: Field, troop: Troop, action: Action, target = troop): void {
  spendAction(troop, action.isFree?.(field, troop));
  action.run(field, troop, target);
  checkVictory(field);
}
