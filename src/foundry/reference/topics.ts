import type { Ruleset } from "../rulesets.ts";

/** Each entry has a `term` and a `text` at `BMD.Reference.<topic>.<entry>`. In a text, `{section.name}` is a rule's number. */
export const TOPICS: Record<string, { ruleset: Ruleset; entries: string[] }> = {
  dice: { ruleset: "bmd", entries: ["test", "pool"] },
  volleys: {
    ruleset: "bmd",
    entries: ["attack", "assault", "protection", "allocation", "casualties", "halfStrength", "scouting"],
  },
  keywords: {
    ruleset: "bmd",
    entries: ["precise", "piercing", "heavy", "blast", "incendiary", "artillery", "antiShip", "psionic"],
  },
  battles: { ruleset: "bmd", entries: ["turns", "moving", "cover", "morale", "rally", "shields", "ending"] },
  leaders: { ruleset: "bmd", entries: ["infamy", "reach", "hierophant", "warthane", "armacogitar"] },
  forces: { ruleset: "bmd", entries: ["size", "resolve", "muster", "supplies", "fallen", "salvage"] },
  travel: { ruleset: "bmd", entries: ["secLevel", "postures", "evasion", "landing", "warp", "clock", "encounters"] },
  shots: { ruleset: "abeceus", entries: ["spread", "modes", "stance", "sight", "armor", "wounds", "bleeding"] },
};
