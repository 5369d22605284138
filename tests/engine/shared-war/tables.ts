import { seededDice } from "../../../src/engine/dice/dice.ts";
import { DEFAULT_RULES as rules } from "../../../src/engine/rules/rules.ts";
import { generateSector } from "../../../src/engine/sector/generate-sector.ts";
import { locationsOf } from "../../../src/engine/sector/sector.ts";
import { checkRelayed } from "../../../src/engine/shared-war/check-entry.ts";
import { checkMayRecord } from "../../../src/engine/shared-war/hosting.ts";
import { sift } from "../../../src/engine/shared-war/merge.ts";
import { asReceived } from "../../../src/engine/shared-war/receive.ts";
import { sharedPart } from "../../../src/engine/shared-war/relay.ts";
import { takeCenter } from "../../../src/engine/strategy/conquest.ts";
import { runUnattended } from "../../../src/engine/strategy/unattended.ts";
import { Draft } from "../../../src/engine/war/draft.ts";
import { entrySchema } from "../../../src/engine/war/events.ts";
import { replay, undoEvents } from "../../../src/engine/war/log.ts";
import { sectorOf } from "../../../src/engine/war/war.ts";

export const SECTOR = generateSector("terra", rules, 5);
/** Enemy Locations with a High-Value Target, two Centers or more, and SecLevels to lose. */
export const WORLDS = locationsOf(SECTOR).filter(
  ({ secLevel, influence, influenceCenters }) =>
    secLevel >= 3 && influence !== "Independents" && influenceCenters.length > 1 && influenceCenters[0].target,
);

/** A table with a log of its own. Its entries' ids are the same as every other table's, as can happen in Foundry. */
export function table(name: string, founder?) {
  const entries = [];
  const war = () => replay(SECTOR, entries);
  const append = (events) => {
    checkMayRecord(war(), events);
    entries.push(entrySchema.parse({ id: `e${entries.length}`, table: name, hour: war().hour, events }));
    return entries.at(-1);
  };
  const play = (act) => {
    const draft = new Draft(war(), rules);
    act(draft);
    return append(draft.events);
  };
  const self = {
    name,
    entries,
    war,
    append,
    play,
    undo: (entry) => append(undoEvents(entries, entry.id)),
    advance: (days) =>
      append(runUnattended(war(), war().hour + days * 24, `${name}${entries.length}`, rules, seededDice(name))),
    conquer: ({ id }) =>
      play((draft) => {
        for (const center of draft.war.locations.get(id).influenceCenters)
          takeCenter(draft, id, center.id, "Crusaders", `Actor.${name}`);
      }),
    /** Through JSON and the checks, as a dispatch goes. */
    dispatch() {
      const sent = JSON.parse(JSON.stringify(sharedPart(entries))).map((entry) => entrySchema.parse(entry));
      sent.forEach(checkRelayed);
      return sent;
    },
    read(dispatch) {
      const { fresh, altered } = sift(entries, dispatch);
      entries.push(...asReceived(fresh, war(), rules));
      return altered;
    },
  };
  if (founder) self.read(founder.dispatch());
  append([{ type: "tableNamed", name }]);
  return self;
}

export function exchange(...tables): void {
  const dispatches = tables.map((each) => each.dispatch());
  for (const each of tables) for (const dispatch of dispatches) each.read(dispatch);
}

/** All that tables have in common. */
export function commonPart(war) {
  const { home: _home, ...sharing } = war.sharing;
  const { armies, works, hives, shortfalls, successions } = war;
  return { sector: sectorOf(war), armies, works, hives, shortfalls, successions, sharing };
}
