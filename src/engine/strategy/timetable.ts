import { atHostOnly } from "../shared-war/keepers.ts";
import type { Timetable } from "../war/due.ts";
import { enemyTimetable } from "./enemy/council.ts";
import { garrisonTimetable } from "./garrisons.ts";
import { hiveTimetable } from "./hives.ts";
import { holdingsTimetable } from "./holdings.ts";
import { armyTimetable } from "./moves.ts";

const TIMETABLES = [
  armyTimetable,
  garrisonTimetable,
  atHostOnly(hiveTimetable),
  holdingsTimetable,
  atHostOnly(enemyTimetable),
];

export const strategyTimetable: Timetable = (war, rules) => TIMETABLES.flatMap((timetable) => timetable(war, rules));
