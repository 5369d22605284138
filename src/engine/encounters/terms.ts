import type { Conditions } from "../battle/state.ts";
import { Refusal } from "../refusal.ts";
import type { Rules } from "../rules/rules.ts";
import type { Location } from "../sector/location.ts";
import type { Unit } from "../units/unit.ts";
import { openingRange } from "./battlefield/deployment.ts";
import { LANDSCAPES } from "./battlefield/landscapes.ts";
import type { Encounter, Fight } from "./encounter.ts";
import type { Party } from "./response.ts";

/** All that a battle takes from its Encounter, with a map or without. */
export interface Terms {
  fight: Fight;
  range: number;
  conditions: Conditions;
}

export function termsOf(
  { fight, terrain }: Encounter,
  { gravity, atmosphere }: Pick<Location, "gravity" | "atmosphere">,
  sides: Record<Party, readonly Unit[]>,
  rules: Rules,
): Terms {
  if (!fight) throw new Refusal("NobodyFights");
  const conditions = { gravity, atmosphere, rough: LANDSCAPES[terrain].isRough ?? false };
  return { fight, range: openingRange(fight, sides, rules), conditions };
}
