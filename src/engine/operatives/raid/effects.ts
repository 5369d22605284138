import type { Effects } from "../../war/effect.ts";
import type { RaidEvent } from "./events.ts";

export const RAID_EFFECTS: Effects<RaidEvent> = {
  raidFought: { wording: ({ isWon }) => `raidFought.${isWon ? "won" : "lost"}` },
};
