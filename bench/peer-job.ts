import { DEFAULT_RULES } from "../src/engine/rules/rules.ts";
import { freshMembers, unitSchema, type Unit } from "../src/engine/units/unit.ts";
import { shootersOf } from "../src/engine/volley/armament.ts";
import { prepareVolley, type Volley } from "../src/engine/volley/volley.ts";

// The job that every library is given: attacks hit on 5+, each hit rolls 3 dice at 4+, and each full 2 Damage forces a
// test at 6+. With enough defenders that none tests twice, failed tests are casualties, and the answers can be compared.
export const JOB = { hitOn: 5, coverage: 3, damageOn: 4, protection: 2, holdOn: 6 };

const bonusFor = (face: number): number => DEFAULT_RULES.test.target - face;

export function attackers(count: number): Unit {
  const weapons = [{ coverage: JOB.coverage, lethality: bonusFor(JOB.damageOn) }];
  return unitSchema.parse({
    groups: [{ scores: { accuracy: bonusFor(JOB.hitOn) }, weapons, members: freshMembers(count) }],
  });
}

export function defendersAgainst(attacks: number): Unit {
  const members = freshMembers(Math.ceil((attacks * JOB.coverage) / JOB.protection));
  return unitSchema.parse({
    groups: [{ scores: { protection: JOB.protection, toughness: bonusFor(JOB.holdOn) }, members }],
  });
}

export function volleyBetween(attacker: Unit, defender: Unit): Volley {
  const shooters = shootersOf(attacker, { mode: "standard", targetScale: defender.scale }, DEFAULT_RULES);
  return prepareVolley(shooters, defender, { mode: "standard", cover: "none" }, "defender", DEFAULT_RULES);
}
