import { isPlayersSide } from "../war/discovery.ts";
import type { Draft } from "../war/draft.ts";
import { type Due, nextRound, type Timetable } from "../war/due.ts";
import { revealEvents } from "../war/learning.ts";
import { HOURS_IN_DAY } from "../war/time.ts";
import { localIntelGained } from "./intel.ts";
import { factsBought } from "./purchases.ts";
import { endOperation, shiftHeat } from "./results.ts";

/** Each network reports, unless the Heat is above its level. Then the Heat falls. */
function hearReports(draft: Draft): void {
  const { war, rules } = draft;
  for (const [location, level] of war.networks) {
    const site = war.locations.get(location);
    if (!site || isPlayersSide(site.influence) || (war.heat.get(location) ?? 0) > level) continue;
    draft.record(...revealEvents(war, factsBought(war, location, "dossier")));
    draft.record(...localIntelGained(war, location, level, rules));
  }
  for (const location of war.heat.keys()) shiftHeat(draft, location, -1);
}

export const covertTimetable: Timetable = (war, rules) => {
  const dues = [...war.operations.values()].map(({ force, kind, location, due }): Due => ({
    id: `operation ${force}`,
    hour: due,
    label: { key: "Covert.due", data: { force, kind, location } },
    isKnown: true,
    happen: (draft, { dice }) => endOperation(draft, force, dice),
  }));
  if (war.networks.size + war.heat.size === 0) return dues;
  return [
    ...dues,
    { id: "networks", hour: nextRound(war, rules.network.reportDays * HOURS_IN_DAY), happen: hearReports },
  ];
};
