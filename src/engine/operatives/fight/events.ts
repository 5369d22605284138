import type { Outcome } from "../attack/strike.ts";
import type { Region, Stance } from "../body/regions.ts";
import type { Point } from "../body/silhouette.ts";
import type { Check } from "../character/checks.ts";
import type { Wound } from "../health/health.ts";
import type { State } from "../health/status.ts";
import type { Treatment } from "../kit/items.ts";
import type { MovingPace, Reaction, Sensor } from "./action.ts";
import type { Contact, Result } from "./state.ts";

export interface Hit {
  /** In the target's plane. */
  x: number;
  y: number;
  outcome: Outcome;
  region: Region | undefined;
  wound: Wound | undefined;
}

export type AttackKind = "snap" | "aimed" | "burst" | "melee" | "overwatch" | "blast" | "stray";
export type Work = "pickLock" | "breach" | "disarm" | "hack" | "hackDrone";
type Deed = "hide" | "overwatch" | "shieldUp" | "shieldDown" | "dropPack" | "rally" | "callOut" | "jam";

/** `who` and `target` are fighters' ids, `side` is an index, and `weapon` is a name. */
export type FightEvent =
  | { type: "round"; round: number }
  | { type: "turn" | "surprised" | "badFeeling" | "suppressed" | Deed; who: string }
  | { type: "fled" | "escaped" | "surrendered"; who: string }
  /** A hint of someone unseen. The bearing is in radians, as a fighter's `facing` is. */
  | { type: "clue"; who: string; clue: "sound" | "movement" | "tracks"; bearing: number }
  | { type: "moved"; who: string; from: Point; path: Point[]; pace: MovingPace }
  | { type: "posture"; who: string; stance: Stance }
  | { type: "reacted"; who: string; reaction: Reaction }
  | { type: "attack"; who: string; target: string; weapon: string; how: AttackKind; hits: Hit[] }
  | { type: "suppress" | "thrown"; who: string; weapon: string; to: Point }
  | { type: "flare" | "decoy"; who: string; to: Point }
  | { type: "reloaded" | "swapped"; who: string; weapon: string }
  | { type: "treated"; who: string; target: string; treatment: Treatment; check: Check }
  | { type: "scanned"; who: string; sensor: Sensor; found: number }
  | { type: "contact"; side: number; target: string; kind: Contact["kind"] }
  | { type: "door"; who: string; cover: string; open: boolean }
  /** `on` is the id of a cover, a device or a drone. */
  | { type: "worked"; who: string; work: Work; on: string; check: Check }
  | { type: "alarm"; who: string; device: string }
  | { type: "coverDestroyed"; cover: string }
  | { type: "state"; who: string; state: State }
  | { type: "morale"; who: string; morale: number }
  | ({ type: "ended" } & Result);
