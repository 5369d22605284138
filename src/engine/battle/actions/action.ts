import type { Field, Troop } from "../field.ts";

/** Why a unit cannot do something now. */
export type Bar =
  | "over"
  | "gone"
  | "notItsTurn"
  | "moraleDue"
  | "noActions"
  | "attacked"
  | "embarked"
  | "braced"
  | "immobile"
  | "already"
  | "usedUp"
  | "noTarget"
  | "noneShaken"
  | "noneHurt"
  | "noneDamaged"
  | "noCrystal"
  | "noCarrier";

/** Something other than moving or attacking that a unit can spend an action on. */
export interface Action {
  /** Whether the unit has this action at all. */
  isOffered(field: Field, troop: Troop): boolean;
  bar?(field: Field, troop: Troop): Bar | undefined;
  /** The units that it can be used on, when it needs one. */
  targets?(field: Field, troop: Troop): Troop[];
  worksEmbarked?: boolean;
  /** It uses none of the unit's actions. */
  isFree?(field: Field, troop: Troop): boolean;
  /** An action with no `targets` is given the unit itself. */
  run(field: Field, troop: Troop, target: Troop): void;
}
