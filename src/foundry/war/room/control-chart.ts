import { controlOverTime } from "../../../engine/strategy/control.ts";
import { CRUSADERS } from "../../../engine/strategy/state.ts";
import { FACTIONS } from "../../../engine/units/unit.ts";
import type { Entry } from "../../../engine/war/events.ts";
import { dayOf } from "../../../engine/war/time.ts";
import { playedFaction, requireWar, seesAll, startingSector, warEntries } from "../../campaign/war-store.ts";
import { t } from "../../words.ts";

const SIDE = 100;

/** Bands that stack from the Crusaders' upward, in a square of 100 that the template stretches. */
function drawChart(entries: readonly Entry[], knowsRulers: boolean) {
  const now = requireWar().hour;
  const samples = controlOverTime(startingSector()!, entries, now, !knowsRulers);
  const latest = samples.at(-1)!.held;
  const present = new Set(samples.flatMap(({ held }) => [...held.keys()]));
  const factions = [...new Set([CRUSADERS, ...FACTIONS.filter((each) => present.has(each)), ...present])];
  const most = Math.max(1, ...samples.map(({ held }) => held.values().reduce((sum, count) => sum + count, 0)));
  const floors = samples.map(() => 0);
  const edge = (): string[] =>
    samples.flatMap(({ hour }, index) => {
      const until = samples[index + 1]?.hour ?? now;
      const y = (SIDE * (1 - floors[index]! / most)).toFixed(1);
      // The present always has some width, so that a conquest shows at once.
      const at = (time: number): string => (now && (0.97 * SIDE * time) / now).toFixed(1);
      return [`${at(hour)},${y}`, `${index === samples.length - 1 ? SIDE : at(until)},${y}`];
    });
  const bands = factions.map((faction) => {
    const bottom = edge();
    samples.forEach(({ held }, index) => (floors[index]! += held.get(faction) ?? 0));
    const points = [...edge(), ...bottom.toReversed()].join(" ");
    return { faction, name: faction || t("WarRoom.unknownRuler"), count: latest.get(faction) ?? 0, points };
  });
  return { bands: bands.toReversed(), today: dayOf(now) };
}

let drawn: { entries: readonly Entry[]; knowsRulers: boolean; chart: ReturnType<typeof drawChart> } | undefined;

/** It replays the log, so it is kept until the log changes. */
export function controlChart(): ReturnType<typeof drawChart> {
  const [entries, knowsRulers] = [warEntries(), seesAll() || playedFaction() !== undefined];
  if (drawn?.entries !== entries || drawn.knowsRulers !== knowsRulers)
    drawn = { entries, knowsRulers, chart: drawChart(entries, knowsRulers) };
  return drawn.chart;
}
