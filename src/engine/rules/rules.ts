import { Refusal } from "../refusal.ts";
import { BATTLE_RULES } from "./battle-rules.ts";
import { COVERT_RULES } from "./covert-rules.ts";
import { FIGHT_RULES } from "./fight-rules.ts";
import { FORCE_RULES } from "./force-rules.ts";
import { ENCOUNTER_RULES } from "./encounter-rules.ts";
import { OPERATIVE_RULES } from "./operative-rules.ts";
import { PATRON_RULES } from "./patron-rules.ts";
import type { Rule } from "./rule.ts";
import { SHIP_RULES } from "./ship-rules.ts";
import { SHOT_RULES } from "./shot-rules.ts";
import { SPACE_RULES } from "./space-rules.ts";
import { WOUND_RULES } from "./wound-rules.ts";
import { SECTOR_RULES } from "./sector-rules.ts";
import { VOLLEY_RULES } from "./volley-rules.ts";
import { WAR_RULES } from "./war-rules.ts";

const ABECEUS_RULES = {
  ...OPERATIVE_RULES,
  ...SHOT_RULES,
  ...WOUND_RULES,
  ...SHIP_RULES,
  ...FIGHT_RULES,
};

export const ABECEUS_SECTIONS: ReadonlySet<string> = new Set(Object.keys(ABECEUS_RULES));

const RULE_BOOK = {
  ...VOLLEY_RULES,
  ...BATTLE_RULES,
  ...FORCE_RULES,
  ...SECTOR_RULES,
  ...ENCOUNTER_RULES,
  ...WAR_RULES,
  ...SPACE_RULES,
  ...COVERT_RULES,
  ...PATRON_RULES,
  ...ABECEUS_RULES,
} satisfies Record<string, Record<string, Rule>>;

type RuleBook = typeof RULE_BOOK;

export type Rules = { readonly [Section in keyof RuleBook]: Readonly<Record<keyof RuleBook[Section], number>> };

/** A referee's values by rule id, such as `protection.lightCover`. */
export type RuleOverrides = Record<string, number>;

export interface ListedRule extends Rule {
  id: string;
  section: string;
}

export const RULE_LIST: readonly ListedRule[] = Object.entries(RULE_BOOK).flatMap(([section, rules]) =>
  Object.entries<Rule>(rules).map(([name, rule]) => ({ ...rule, id: `${section}.${name}`, section })),
);

export function checkOverride(id: string, value: number): void {
  const rule = RULE_LIST.find((listed) => listed.id === id);
  if (!rule) throw new Refusal("UnknownRule", { id });
  if (!(value >= rule.min && value <= rule.max))
    throw new Refusal("RuleRange", { id, value, min: rule.min, max: rule.max });
  if (rule.integer && !Number.isInteger(value)) throw new Refusal("RuleWhole", { id, value });
}

export function rulesWith(overrides: RuleOverrides): Rules {
  for (const [id, value] of Object.entries(overrides)) checkOverride(id, value);
  const valuesOf = (section: string, rules: Record<string, Rule>): Record<string, number> =>
    Object.fromEntries(
      Object.entries(rules).map(([name, rule]) => [name, overrides[`${section}.${name}`] ?? rule.value]),
    );
  return Object.fromEntries(
    Object.entries(RULE_BOOK).map(([section, rules]) => [section, valuesOf(section, rules)]),
  ) as Rules;
}

export const DEFAULT_RULES = rulesWith({});
