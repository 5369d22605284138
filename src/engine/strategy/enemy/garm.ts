import type { Dice } from "../../dice/dice.ts";
import { BIOSPHERES, type Location, MOST_SEC_LEVEL, POP_SIZES } from "../../sector/location.ts";
import { pick } from "../../sector/pick.ts";
import type { Draft } from "../../war/draft.ts";
import type { Timetable } from "../../war/due.ts";
import type { War } from "../../war/war.ts";
import { inDays } from "../conquest.ts";
import { GARM } from "../state.ts";
import type { Plan, Staff } from "./staff.ts";

/** How much there is to eat. */
const richnessOf = ({ biosphere, popSize }: Location): number =>
  BIOSPHERES.indexOf(biosphere) + POP_SIZES.indexOf(popSize);

const preyIn = (war: War): Location[] =>
  [...war.locations.values()].filter((location) => location.influence !== GARM && richnessOf(location) > 0);

/** A swarm from beyond the sector, when none is left in it. */
export function incursion(war: War, strength: number, dice: Dice): Plan[] {
  const isInfested =
    war.locations.values().some(({ influence, secLevel }) => influence === GARM && secLevel > 0) ||
    war.armies.values().some(({ faction }) => faction === GARM);
  const prey = isInfested || strength === 0 ? [] : preyIn(war);
  if (prey.length === 0) return [];
  const { id } = pick(prey, dice);
  const move = { faction: GARM, origin: "", strength, destination: id, purpose: "attack" } as const;
  return [{ move, reason: { key: "War.reason.incursion", data: { location: id } } }];
}

/** From a spent world, all of the biomass goes to the nearest food. The Garm do not weigh the odds. */
export function launch(staff: Staff): void {
  const { war, knows } = staff;
  const spent = knows.own.filter((location) => location.secLevel > 0 && richnessOf(location) === 0);
  const sources = [...spent.map(({ id, secLevel }) => ({ origin: id, spare: secLevel })), ...staff.idleArmies()];
  for (const source of sources) {
    if (war.proposals.values().some(({ move }) => move.faction === GARM && move.origin === source.origin)) continue;
    const [prey] = preyIn(war)
      .map((location) => ({ location, distance: staff.distance(source.origin, location.id) }))
      .toSorted((a, b) => a.distance - b.distance || richnessOf(b.location) - richnessOf(a.location));
    if (!prey) return;
    const { id } = prey.location;
    const reason = { key: "War.reason.launch", data: { origin: source.origin, location: id } };
    staff.send(source, source.spare, { destination: id, purpose: "attack" }, reason);
  }
}

export function formHives(draft: Draft): void {
  const { war, rules } = draft;
  for (const location of war.locations.values())
    if (location.influence === GARM && location.secLevel > 0 && richnessOf(location) > 0 && !war.hives.has(location.id))
      draft.record({
        type: "hiveFormed",
        location: location.id,
        due: inDays(war, location.size * rules.garm.daysPerSize),
      });
}

function consume(draft: Draft, id: string): void {
  const location = draft.war.locations.get(id);
  if (location?.influence !== GARM || !draft.war.hives.has(id)) return;
  draft.record({ type: "locationConsumed", location: id });
  const by = Math.min(draft.rules.garm.growth, MOST_SEC_LEVEL - location.secLevel);
  if (by > 0) draft.record({ type: "secLevelChanged", location: id, by, cause: "feeding" });
}

export const hiveTimetable: Timetable = (war) =>
  [...war.hives]
    .filter(([location]) => war.locations.get(location)?.influence === GARM)
    .map(([location, hour]) => ({
      id: `hive ${location}`,
      hour,
      label: { key: "War.due.consumed", data: { location } },
      happen: (draft) => consume(draft, location),
    }));
