import { copyOf } from "../../engine/changes/changes.ts";
import { provisionalForce, type Contingent } from "../../engine/encounters/provisional-force.ts";
import type { Party } from "../../engine/encounters/response.ts";
import { termsOf, type Terms } from "../../engine/encounters/terms.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { Rules } from "../../engine/rules/rules.ts";
import { strengthOf, type Unit } from "../../engine/units/unit.ts";
import { membersOf } from "../forces/members.ts";
import { actorAt, unitOf } from "../models/units.ts";
import { loadStock } from "../stock.ts";
import type { EncounterData, ForceName } from "./encounter-data.ts";
import { libraryOf } from "./library.ts";

/** One unit that takes the field: an actor of a persistent Force, or a copy from a provisional one. */
export interface Recruit {
  name: string;
  img: string;
  unit: Unit;
  actor?: Actor.Implementation;
  contingent?: Contingent;
}

export interface Mustered extends Terms {
  recruits: Record<Party, Recruit[]>;
}

/** Ships stay out of a fight on the ground. */
function standingIn({ uuid, name }: ForceName, read: typeof unitOf): Recruit[] {
  const able = membersOf(actorAt(uuid)).filter(
    (actor) => unitOf(actor).scale !== "ship" && strengthOf(unitOf(actor)) > 0,
  );
  if (able.length === 0) throw new Refusal("NobodyToDeploy", { name });
  return able.map((actor) => ({ name: actor.name, img: actor.img ?? "", unit: read(actor), actor }));
}

async function provisionals({ encounter, occasion }: EncounterData): Promise<Recruit[]> {
  return provisionalForce(encounter, await loadStock(), libraryOf(occasion.location.id)).flatMap((contingent) => {
    const { name, img, count, system } = contingent;
    return Array.from({ length: count }, () => ({ name, img, unit: copyOf(system), contingent }));
  });
}

/** Both sides as they are now. `read` gives a persistent unit's data. */
export async function muster(data: EncounterData, rules: Rules, read = unitOf): Promise<Mustered> {
  const own = standingIn(data.force, read);
  const met = data.other ? standingIn(data.other, read) : await provisionals(data);
  const units = { own: own.map(({ unit }) => unit), met: met.map(({ unit }) => unit) };
  return { recruits: { own, met }, ...termsOf(data.encounter, data.occasion.location, units, rules) };
}
