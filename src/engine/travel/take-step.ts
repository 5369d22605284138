import { type Dice, idFrom } from "../dice/dice.ts";
import { D10 } from "../dice/pool.ts";
import { sameHex } from "../hex/hex.ts";
import { Refusal } from "../refusal.ts";
import type { Rules } from "../rules/rules.ts";
import { areOpposed } from "../sector/allegiance.ts";
import { holderOf, type InfluenceCenter } from "../sector/location.ts";
import type { ForceState, Place, Step, WarEvent } from "../war/events.ts";
import { locationIn, samePlace, type War } from "../war/war.ts";
import { shotDownOn } from "./evasion.ts";
import type { Interruption } from "./interruption.ts";
import { planLeg } from "./route.ts";
import type { Traveller } from "./traveller.ts";

export interface Journey {
  /** The id of the log entry that is being written. */
  entry: string;
  travellerOf(force: ForceState): Traveller;
  rules: Rules;
  dice: Dice;
}

type Cause = Pick<Interruption, "cause" | "other" | "roll" | "shotDown" | "flakFace">;
type Ground = NonNullable<Place["ground"]>;

function interruption(
  force: ForceState,
  ground: Ground,
  hour: number,
  journey: Journey,
  cause: Cause & Pick<Step, "posture">,
): WarEvent {
  const id = idFrom(`${journey.entry} ${force.id} ${hour}`);
  const bonus = journey.travellerOf(force).evasionBonus;
  const where = { locationId: ground.location, zone: ground.zone, hour };
  return {
    type: "interrupted",
    interruption: { id, force: force.id, quarry: force.quarry, bonus, ...where, ...cause },
  };
}

/** Rolls for the step, where it needs a roll. Opposed Forces in one Zone meet, whatever their postures. */
function rollStep(war: War, force: ForceState, step: Step, ground: Ground, journey: Journey): Partial<Cause> {
  const { rules, dice } = journey;
  const other = [...war.forces.values()].find(
    ({ faction, place }) => areOpposed(faction, force.faction) && samePlace(place, step.to),
  );
  const meeting = other && ({ cause: "meeting", other: other.id } as const);
  const isLanding = step.kind === "landing";
  if (meeting && !isLanding) return meeting;
  if (step.posture === "hunting") return { cause: "hunting" };

  const trip = {
    location: locationIn(war, ground.location),
    traveller: journey.travellerOf(force),
    from: null,
    hour: war.hour,
    rules,
  };
  const { need, secLevel } = planLeg(trip, { zone: ground.zone, posture: step.posture }, isLanding, war.hour);
  if (need <= 1) return { ...meeting };
  const roll = { need, face: dice.roll(D10, "evasion") };
  if (roll.face >= need) return { roll, ...meeting };
  if (!isLanding) return { roll, cause: "evasion" };
  const flakFace = dice.roll(D10, "flak");
  return { roll, cause: "landing", flakFace, shotDown: flakFace <= shotDownOn(secLevel, rules), ...meeting };
}

/** The Force completes the first of its steps. It enters the Zone even when an Encounter waits there. */
export function takeStep(war: War, force: ForceState, hour: number, journey: Journey): WarEvent[] {
  const step = force.steps[0]!;
  const { ground } = step.to;
  const { cause, ...rolled } = ground ? rollStep(war, force, step, ground, journey) : {};
  const stepped: WarEvent = { type: "stepped", force: force.id, hour, step, ...(rolled.roll && { roll: rolled.roll }) };
  if (!ground || !cause) return [stepped];
  return [stepped, interruption(force, ground, hour, journey, { cause, posture: step.posture, ...rolled })];
}

/** The enemy Influence Center at which a Force stands. */
export function centerAt(war: War, { place: { ground }, faction }: ForceState): InfluenceCenter | undefined {
  if (!ground) return undefined;
  const location = locationIn(war, ground.location);
  const center = location.influenceCenters.find(({ zone }) => sameHex(zone, ground.zone));
  return center && areOpposed(holderOf(center, location), faction) ? center : undefined;
}

/** A Force that has crept into an enemy Influence Center starts the fight there when it chooses. */
export function assaultEvent(war: War, force: ForceState, journey: Journey): WarEvent {
  const { ground } = force.place;
  if (!ground || !centerAt(war, force)) throw new Refusal("NoCenterHere", { name: force.name });
  return interruption({ ...force, quarry: "" }, ground, war.hour, journey, { cause: "assault", posture: "basic" });
}
