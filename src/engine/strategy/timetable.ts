import type { Timetable } from "../war/due.ts";

export const strategyTimetable: Timetable = (war) =>
  [...war.armies.values()].flatMap(({ id, faction, strength, voyage }) =>
    voyage
      ? {
          id,
          hour: voyage.due,
          happen: (draft) =>
            draft.record({ type: "armyArrived", army: id, faction, strength, location: voyage.destination }),
        }
      : [],
  );
