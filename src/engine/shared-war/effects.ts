import type { Effects } from "../war/effect.ts";
import type { TableEvent } from "./events.ts";

// What these do depends on which table played them, so settle.ts applies them.
export const TABLE_EFFECTS: Effects<TableEvent> = {
  tableNamed: {},
  tableDated: { wording: () => "" },
  hostingTaken: { changes: () => ["host"] },
};
