import type { Facing, Region } from "../body/regions.ts";
import type { Point } from "../body/silhouette.ts";
import type { Skill } from "../character/talents.ts";
import type { Pace } from "../health/status.ts";
import type { Weapon } from "../kit/items.ts";

export const FIRE_MODES = ["snap", "aimed", "burst"] as const;
export type FireMode = (typeof FIRE_MODES)[number];

export const VISIBILITIES = ["clear", "dim", "dark", "smoke"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** Something in the way, as the attacker sees it: metres in the target's own plane, where its feet are at (0, 0). */
export interface Screen {
  left: number;
  right: number;
  bottom: number;
  top: number;
  /** The penetration that it takes from a round. */
  protection: number;
}

/** The protection of each material. */
export const MATERIALS = { concrete: 45, sandbags: 30, steel: 24, crates: 10, wood: 5, glass: 1 } as const;
export type Material = keyof typeof MATERIALS;

/** A wall that stands squarely before the target. */
export function wallOf(height: number, protection: number = MATERIALS.concrete, width = 3): Screen {
  return { left: -width / 2, right: width / 2, bottom: 0, top: height, protection };
}

/** All that bears on an attack, other than the two operatives and the weapon. */
export interface Situation {
  /** Metres. */
  range: number;
  mode: FireMode;
  /** A region, a point in the target's plane, or the middle of what shows. */
  aim: Region | Point | undefined;
  facing: Facing;
  screens: readonly Screen[];
  pace: Pace;
  targetPace: Pace;
  visibility: Visibility;
  suppressed: boolean;
  /** The target does not expect it. */
  unaware: boolean;
  zeroG: boolean;
  mounted: boolean;
  indirect: boolean;
  /** The referee's own multiplier of the spread. */
  modifier: number;
}

export const PLAIN_SITUATION: Situation = {
  range: 25,
  mode: "snap",
  aim: undefined,
  facing: "front",
  screens: [],
  pace: "still",
  targetPace: "still",
  visibility: "clear",
  suppressed: false,
  unaware: false,
  zeroG: false,
  mounted: false,
  indirect: false,
  modifier: 1,
};

export const isMelee = ({ category, thrown }: Weapon): boolean => category === "melee" && !thrown;

export function skillWith({ category, thrown, effect }: Weapon): Skill {
  if (effect === "breach") return "demolitions";
  if (thrown) return "throwing";
  if (category === "melee") return "melee";
  return category === "heavy" || category === "explosive" ? "heavyWeapons" : "firearms";
}
