import { ARMY_EFFECTS } from "./effects/armies.ts";
import { GROUND_EFFECTS } from "./effects/ground.ts";
import { HOLDING_EFFECTS } from "./effects/holdings.ts";

export const STRATEGY_EFFECTS = { ...ARMY_EFFECTS, ...GROUND_EFFECTS, ...HOLDING_EFFECTS };
