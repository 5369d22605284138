import { hexName } from "../hex/hex.ts";
import { Refusal } from "../refusal.ts";
import type { Rules } from "../rules/rules.ts";
import { secLevelAt } from "../sector/security.ts";
import { isPlayersSide } from "../war/discovery.ts";
import type { WarEvent } from "../war/events.ts";
import type { War } from "../war/war.ts";

/** What a Force can spend: its own Intel, and the Local Intel of the Location in question. */
export function intelFor({ intel }: War, force: string, location = ""): number {
  return (intel.get(force) ?? 0) + (intel.get(location) ?? 0);
}

/** Local Intel goes first, since it is good nowhere else. */
export function* intelSpent(war: War, force: string, price: number, location = ""): Generator<WarEvent> {
  const held = intelFor(war, force, location);
  if (price > held) throw new Refusal("Covert.intel", { price, held });
  const local = Math.min(price, war.intel.get(location) ?? 0);
  if (local > 0) yield { type: "localIntelChanged", location, by: -local, heard: true };
  if (price > local) yield { type: "intelChanged", force, by: local - price };
}

export function localIntelGained(war: War, location: string, amount: number, rules: Rules): WarEvent[] {
  const by = Math.min(amount, rules.intel.mostLocal - (war.intel.get(location) ?? 0));
  return by > 0 ? [{ type: "localIntelChanged", location, by, heard: true }] : [];
}

/** Creeping unseen through a guarded Zone earns Local Intel, once for each Zone. */
export function* scouting(war: War, event: WarEvent, rules: Rules): Generator<WarEvent> {
  if (event.type !== "stepped" || event.step.posture !== "evasive" || !event.step.to.ground) return;
  const { location: id, zone } = event.step.to.ground;
  const [force, location] = [war.forces.get(event.force), war.locations.get(id)];
  const isUnseen = event.roll !== undefined && event.roll.face >= event.roll.need;
  if (!force || !location || !isUnseen || !isPlayersSide(force.faction)) return;
  if (secLevelAt(location, zone) === 0 || war.scouted.has(`${id} ${hexName(zone)}`)) return;
  yield { type: "zoneScouted", location: id, zone };
  yield* localIntelGained(war, id, rules.intel.perZone, rules);
}

export const isInUnrest = (war: War, location: string): boolean => (war.unrest.get(location) ?? 0) > war.hour;
