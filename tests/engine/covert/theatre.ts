import { expect } from "vitest";
import { crewOf } from "../../../src/engine/covert/crew.ts";
import { DEFAULT_RULES } from "../../../src/engine/rules/rules.ts";
import { Draft } from "../../../src/engine/war/draft.ts";
import { allFactsOf } from "../../../src/engine/war/facts.ts";
import { campaign } from "../war/campaign.ts";

export const CREW = { ...crewOf([], 1000, DEFAULT_RULES), psions: 1, shipHp: 12 };

export const expectRefusal = (act, code) => expect(act).toThrow(expect.objectContaining({ code }));

/** The Force `a` in orbit above Sterrata, which the players know all about. The enemy makes no moves of its own. */
export function theatre(changes = {}, dice?) {
  const play = campaign(dice ?? { roll: (sides) => play.faces.shift() ?? sides });
  play.place("a", { hex: [1, 1] });
  play.append([
    { type: "locationEdited", location: "sterrata", changes },
    ...["Yazimfa", "Dhross", "Garm"].map((faction) => ({ type: "commandSet", faction, mode: "manual" })),
  ]);
  const sterrata = () => play.war().locations.get("sterrata");
  play.append([{ type: "revealed", facts: allFactsOf(sterrata()) }]);
  const act = (run) => {
    const draft = new Draft(play.war(), DEFAULT_RULES);
    run(draft, play.journey().dice);
    return play.append(draft.events);
  };
  return {
    ...play,
    act,
    sterrata,
    record: (...events) => act((draft) => draft.record(...events)),
    giveIntel: (by) => play.append([{ type: "intelChanged", force: "a", by }]),
    eventsOf: (type) => play.entries.flatMap(({ events }) => events.filter((event) => event.type === type)),
  };
}
