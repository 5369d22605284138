import { seededDice } from "../../../src/engine/dice/dice.ts";
import { rulesWith } from "../../../src/engine/rules/rules.ts";
import { sectorSchema } from "../../../src/engine/sector/sector.ts";
import { runUnattended } from "../../../src/engine/strategy/unattended.ts";
import { plainTraveller } from "../../../src/engine/travel/traveller.ts";
import { applyEvent } from "../../../src/engine/war/apply-event.ts";
import { Draft } from "../../../src/engine/war/draft.ts";
import { entrySchema } from "../../../src/engine/war/events.ts";
import { undoEvents, replay } from "../../../src/engine/war/log.ts";
import { runClock } from "../../../src/engine/war/clock.ts";

export const DAY = 24;

const world = (id, influence, secLevel, kinds = ["Population hub"]) => ({
  id,
  name: id,
  influence,
  secLevel,
  size: 3,
  influenceCenters: kinds.map((kind, index) => ({
    id: `c${index}`,
    kind,
    zone: [1, index + 1],
    target: `Chief ${index}`,
  })),
});

/** The Dhross hold a mine, a camp one warp from it and a keep three warps away. The Yazimfa are out of their sight. */
const FRONTIER = sectorSchema.parse({
  systems: [
    { id: "a", hex: [1, 1], focus: "Materials", locations: [world("mine", "Dhross", 4, ["Ore mine", "Shipyard"])] },
    { id: "b", hex: [1, 2], locations: [world("camp", "Dhross", 3)] },
    { id: "c", hex: [1, 4], locations: [world("keep", "Dhross", 9)] },
    { id: "d", hex: [1, 9], locations: [world("vault", "Yazimfa", 1)] },
  ],
});

/** No swarm comes, nobody quarrels, and no levy falls within a test. */
const CALM = {
  "garm.swarm": 0,
  "dhrossTemper.quarrel": 0,
  "yazimfaTemper.quarrel": 0,
  "enemy.quarrelPerGrudge": 0,
  "enemy.levyDays": 1000,
};

export function theatre(overrides = {}, sector = FRONTIER, seed = "theatre") {
  const rules = rulesWith({ ...(sector === FRONTIER && CALM), ...overrides });
  const [entries, faces, seeded] = [[], [], seededDice(seed)];
  const dice = { roll: (sides, step) => (step === "siege" && faces.shift()) || seeded.roll(sides) };
  const play = {
    sector,
    rules,
    entries,
    /** The next faces rolled in sieges: the attacker's, and then the defender's. */
    faces,
    infamyLevel: 1,
    war: replay(sector, []),
    at: (id) => play.war.locations.get(id),
    append(events) {
      entries.push(entrySchema.parse({ id: `e${entries.length}`, table: "home", hour: play.war.hour, events }));
      for (const event of events) applyEvent(play.war, event);
      return events;
    },
    act(procedure) {
      const draft = new Draft(play.war, rules);
      procedure(draft, `id${entries.length}`);
      return play.append(draft.events);
    },
    advance(hours) {
      const travellerOf = ({ faction }) => ({ ...plainTraveller(0, rules), faction, infamyLevel: play.infamyLevel });
      return play.act((draft, entry) => runClock(draft, draft.war.hour + hours, { entry, rules, dice, travellerOf }));
    },
    leave: (days) =>
      play.append(runUnattended(play.war, play.war.hour + days * DAY, `id${entries.length}`, rules, dice)),
    undo(id) {
      play.append(undoEvents(entries, id));
      play.war = replay(sector, entries);
    },
    land: (force, location, zone) =>
      play.append([
        {
          type: "placed",
          force,
          name: force,
          faction: "Crusaders",
          place: { hex: [1, 1], ground: { location, zone } },
        },
      ]),
    proposals: () => [...play.war.proposals.values()],
  };
  return play;
}

export const ofType = (events, type) => events.filter((event) => event.type === type);
