import { COVERT_EFFECTS } from "../covert/effects.ts";
import { RAID_EFFECTS } from "../operatives/raid/effects.ts";
import { PATRON_EFFECTS } from "../patrons/effects.ts";
import { TABLE_EFFECTS } from "../shared-war/effects.ts";
import { SPACE_EFFECTS } from "../space/effects.ts";
import { STRATEGY_EFFECTS } from "../strategy/effects.ts";
import type { Effect, Effects } from "./effect.ts";
import type { WarEvent } from "./events.ts";
import { MAP_EFFECTS } from "./map-effects.ts";

const EFFECTS: Effects<WarEvent> = {
  ...MAP_EFFECTS,
  ...STRATEGY_EFFECTS,
  ...SPACE_EFFECTS,
  ...COVERT_EFFECTS,
  ...PATRON_EFFECTS,
  ...TABLE_EFFECTS,
  ...RAID_EFFECTS,
};

export function effectOf({ type }: WarEvent): Effect<WarEvent> {
  return EFFECTS[type] as Effect<WarEvent>;
}
