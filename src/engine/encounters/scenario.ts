import type { InfluenceCenter } from "../sector/location.ts";
import { isAmbush, type Contact } from "./response.ts";

export const SCENARIOS = ["Meeting", "Ambush", "Raid", "Assault"] as const;
export type Scenario = (typeof SCENARIOS)[number];

/** These sprawl in the open, behind earthworks. Any other Influence Center is a building. */
const OPEN_CENTERS = new Set(["Population hub", "Training camp", "Labour camp", "Ore mine", "Spaceport"]);

export function scenarioFor(contact: Contact, attacked: InfluenceCenter | undefined): Scenario {
  if (attacked) return OPEN_CENTERS.has(attacked.kind) ? "Assault" : "Raid";
  return isAmbush(contact) ? "Ambush" : "Meeting";
}
