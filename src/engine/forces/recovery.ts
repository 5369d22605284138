import type { Rules } from "../rules/rules.ts";
import { addFigures } from "../units/roster.ts";
import { freshMembers, hpLeft, type Unit } from "../units/unit.ts";
import type { Force, Patient } from "./force.ts";
import type { Holdings } from "./holdings.ts";
import { leadersOf } from "./leaders.ts";

/** Takes these patients off the infirmary's list. */
export function discharge(force: Force, isFit: (patient: Patient) => boolean): Patient[] {
  const fit = force.infirmary.filter(isFit);
  force.infirmary = force.infirmary.filter((patient) => !fit.includes(patient));
  return fit;
}

/** `self` is a named figure's own actor, and `unit` is where he serves. */
export function rejoin(
  { name, profile, count, figure }: Patient,
  unit: Unit | undefined,
  self: Unit | undefined,
): void {
  const [own] = self?.groups ?? [];
  if (own) own.members = freshMembers(1);
  if (unit) addFigures(unit, own?.name ?? name, own ?? profile, count, own ? figure : "");
}

/** Gives the HP regained. Structure does not heal. */
export function heal({ force, units }: Holdings, day: number, { recovery }: Rules): number {
  const today = Math.floor(day);
  const most = Math.max(0, today - force.tendedDay) * recovery.hpPerDay;
  force.tendedDay = today;
  let healed = 0;
  for (const group of [...units.values()].flatMap((unit) => (unit.scale === "infantry" ? unit.groups : []))) {
    for (const member of group.members.filter((figure) => hpLeft(group, figure) > 0)) {
      healed += Math.min(most, member.wounds);
      member.wounds = Math.max(0, member.wounds - most);
    }
  }
  return healed;
}

function restedResolveOf({ units }: Holdings, rules: Rules): number {
  return Math.max(rules.resolve.rested, ...leadersOf(units, rules).map((leader) => leader.restedResolve));
}

/** Gives the Resolve gained. */
export function rest(holdings: Holdings, day: number, rules: Rules): number {
  const { force } = holdings;
  const spells = Math.max(0, Math.floor((day - force.restingSince) / rules.resolve.restDays));
  const gained = Math.max(0, Math.min(spells, restedResolveOf(holdings, rules) - force.resolve));
  force.restingSince += spells * rules.resolve.restDays;
  force.resolve += gained;
  return gained;
}
