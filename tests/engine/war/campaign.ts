import type { Dice } from "../../../src/engine/dice/dice.ts";
import { DEFAULT_RULES } from "../../../src/engine/rules/rules.ts";
import { sectorSchema } from "../../../src/engine/sector/sector.ts";
import { plainTraveller } from "../../../src/engine/travel/traveller.ts";
import { advanceClock, giveOrder } from "../../../src/engine/war/clock.ts";
import { placeForce } from "../../../src/engine/war/marching.ts";
import { entrySchema } from "../../../src/engine/war/events.ts";
import { replay, undoEvents } from "../../../src/engine/war/log.ts";
import { REDWOOD, STERRATA } from "../sector/examples.ts";

/** Sterrata is at A1. Redwood is three warps away, in an uncharted hex. */
export const SECTOR = sectorSchema.parse({
  name: "Marches",
  uncharted: [[1, 4]],
  systems: [
    { id: "near", name: "Altair", hex: [1, 1], locations: [STERRATA] },
    { id: "far", name: "Bellatrix", hex: [1, 4], locations: [REDWOOD] },
  ],
});

export const onSterrata = (zone) => ({ hex: [1, 1], ground: { location: "sterrata", zone } });
export const marchOn = (location, zones, posture = "basic") => ({
  kind: "march",
  location,
  quarry: "",
  legs: zones.map((zone) => ({ zone, posture })),
});

/** A war that is played through its log. Its dice show `faces` in turn, and then 10s. */
export function campaign(dice?: Dice) {
  const [entries, faces] = [[], []];
  const war = () => replay(SECTOR, entries);
  const journey = () => ({
    entry: `e${entries.length}`,
    rules: DEFAULT_RULES,
    dice: dice ?? { roll: () => faces.shift() ?? 10 },
    travellerOf: ({ faction }) => ({ ...plainTraveller(0, DEFAULT_RULES), faction, unsealed: 10 }),
  });
  const append = (events) => {
    entries.push(entrySchema.parse({ id: `e${entries.length}`, table: "home", hour: war().hour, events }));
    return entries.at(-1);
  };
  return {
    entries,
    faces,
    war,
    journey,
    append,
    force: (id) => war().forces.get(id),
    place: (id, place, faction = "Crusaders") =>
      append(placeForce(war(), { id, name: id, faction }, place, DEFAULT_RULES)),
    order: (id, order) => append(giveOrder(war(), id, order, journey())),
    advance: (until) => append(advanceClock(war(), until, journey())),
    undo: ({ id }) => append(undoEvents(entries, id)),
  };
}

export const interruptionIn = ({ events }) => events.find(({ type }) => type === "interrupted")?.interruption;
