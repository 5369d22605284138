import { faceNeeded, rollTests } from "../../dice/pool.ts";
import { hasCharge, spendCharge } from "../../units/equipment.ts";
import { hpLeft, standingIn, type Group, type Member } from "../../units/unit.ts";
import { areFriends, isFighting, rangeBetween, type Field, type Troop } from "../field.ts";
import { bestGear, rankOf } from "../qualities.ts";
import type { Action, Bar } from "./action.ts";

interface Trade {
  effect: "medic" | "repair";
  tally: "heals" | "repairs";
  event: "healed" | "repaired";
  idle: Bar;
}

/** The senior figure that has lost HP in this battle. A wrecked vehicle is past mending. */
function patientIn({ unit, fighter }: Troop): { group: Group; member: Member } | undefined {
  for (const group of unit.groups.toSorted((a, b) => rankOf(b) - rankOf(a))) {
    const start = fighter.start.find((entry) => entry.group === group.id)?.hp ?? [];
    const member = group.members.find((each, index) => {
      const hp = hpLeft(group, each);
      return hp < Math.min(start[index] ?? 0, group.scores.hp) && (hp > 0 || unit.scale === "infantry");
    });
    if (member) return { group, member };
  }
  return undefined;
}

/** Gives back 1 HP. An eliminated figure returns with no more than that. */
function mend(troop: Troop): boolean {
  const patient = patientIn(troop);
  if (!patient) return false;
  const { group, member } = patient;
  member.wounds = group.scores.hp - hpLeft(group, member) - 1;
  member.out = false;
  return true;
}

function mending({ effect, tally, event, idle }: Trade): Action {
  const targets = (field: Field, troop: Troop): Troop[] =>
    field.troops.filter(
      (other) =>
        areFriends(troop, other) &&
        isFighting(other) &&
        (other.unit.scale === "infantry") === (effect === "medic") &&
        rangeBetween(troop, other) <= field.rules.battle.touch &&
        patientIn(other) !== undefined,
    );
  return {
    isOffered: (_field, { unit }) => bestGear(unit, effect) !== undefined,
    bar(field, troop) {
      if (troop.fighter[tally] >= field.rules.kit.treatments) return "usedUp";
      return targets(field, troop).length === 0 ? idle : undefined;
    },
    targets,
    worksEmbarked: true,
    run({ dice, rules, log }, troop, target) {
      let successes = 0;
      for (const group of troop.unit.groups) {
        const kit = group.gear.find((gear) => gear.effect === effect && hasCharge(gear));
        if (!kit) continue;
        successes += rollTests(dice, standingIn(group), faceNeeded(kit.value, rules), effect);
        spendCharge(kit);
      }
      let hp = 0;
      while (hp < successes && mend(target)) hp++;
      troop.fighter[tally]++;
      log?.push({ type: event, who: troop.index, whom: target.index, hp });
    },
  };
}

export const heal = mending({ effect: "medic", tally: "heals", event: "healed", idle: "noneHurt" });
export const repair = mending({ effect: "repair", tally: "repairs", event: "repaired", idle: "noneDamaged" });
