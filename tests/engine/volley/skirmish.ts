import * as fc from "fast-check";
import { DEFAULT_RULES, rulesWith } from "../../../src/engine/rules/rules.ts";
import { freshMembers, unitSchema } from "../../../src/engine/units/unit.ts";
import { MODES, shooterOf } from "../../../src/engine/volley/armament.ts";
import { COVERS } from "../../../src/engine/volley/plan.ts";
import { ALLOCATIONS } from "../../../src/engine/volley/targets.ts";
import { prepareVolley } from "../../../src/engine/volley/volley.ts";

/** A unit from groups written as scores, with any other part of a group beside them. */
export function unitOf(...groups) {
  return unitSchema.parse({
    groups: groups.map(({ count = 1, ...group }, index) => ({
      id: `group ${index}`,
      members: freshMembers(count),
      scores: group,
      ...group,
    })),
  });
}

/** Each attacking group uses its first weapon. */
export function volleyOf(attacker, defender, options = {}) {
  const { allocation, rules, flanking, ...situation } = {
    mode: "standard" as const,
    cover: "none" as const,
    allocation: "listed" as const,
    rules: DEFAULT_RULES,
    flanking: false,
    ...options,
  };
  const shooters = attacker.groups.map((group) => ({ ...shooterOf(group, group.weapons[0]), flanking }));
  return prepareVolley(shooters, defender, situation, allocation, rules);
}

const between = (min: number, max: number) => fc.integer({ min, max });
const rarely = fc.constantFrom(false, false, true);

/** Any mix of figures, keywords, old wounds and house rules. `most` bounds each count. */
export function anySkirmish(most: { kinds: number; attackers: number; coverage: number; defenders: number }) {
  const keywords = fc.record({
    precise: rarely,
    blast: rarely,
    incendiary: rarely,
    piercing: fc.constantFrom(0, 0, 2),
  });
  const weapon = fc.record({ coverage: between(1, most.coverage), lethality: fc.constantFrom(3, 7), keywords });
  const attackers = fc.record({
    count: between(1, most.attackers),
    accuracy: fc.constantFrom(4, 7),
    weapons: fc.tuple(weapon),
  });
  const member = fc.record({ wounds: fc.constantFrom(0, 0, 0, 1), out: fc.constantFrom(false, false, false, true) });
  const defenders = fc.record({
    role: fc.constantFrom("troop", "officer"),
    hp: between(1, 3),
    protection: between(0, 3),
    toughness: fc.constantFrom(2, 5),
    grit: fc.constantFrom(0, 3),
    gear: fc.constantFrom([], [], [{ effect: "shield", value: 2 }]),
    members: fc.array(member, { minLength: 1, maxLength: most.defenders }),
  });
  const options = fc.record({
    mode: fc.constantFrom(...MODES),
    cover: fc.constantFrom("none", ...COVERS),
    allocation: fc.constantFrom(...ALLOCATIONS),
    rules: fc.constantFrom(
      DEFAULT_RULES,
      DEFAULT_RULES,
      rulesWith({ "casualties.hpPerFailure": 2, "casualties.halfStrength": 0.7 }),
      rulesWith({ "test.target": 8, "test.naturalFail": 0, "test.naturalPass": 11 }),
    ),
  });
  const kinds = { minLength: 1, maxLength: most.kinds };
  return fc.tuple(fc.array(attackers, kinds), fc.array(defenders, kinds), options).map(([shooting, shot, chosen]) => {
    const defender = unitOf(...shot);
    return { defender, volley: volleyOf(unitOf(...shooting), defender, chosen) };
  });
}
