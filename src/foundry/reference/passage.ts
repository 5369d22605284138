import { RULE_LIST, type ListedRule, type RuleOverrides } from "../../engine/rules/rules.ts";

export type Span = { words: string } | { rule: ListedRule; figure: string; isChanged: boolean };

/** `{id}` is a rule's number, `{+id}` has its sign, and `{%id}` is a share as a percentage. */
const PLACEHOLDER = /(\{[+%]?[\w.]+\})/;

function figureOf(value: number, form: string): string {
  if (form === "%") return `${Math.round(value * 100)}%`;
  return `${value < 0 ? "−" : form}${Math.abs(value)}`;
}

/** Cuts a text into its words and its numbers, which are this world's. */
export function spansOf(text: string, overrides: RuleOverrides): Span[] {
  return text.split(PLACEHOLDER).map((words) => {
    const [, form = "", id] = /^\{([+%]?)(.+)\}$/.exec(words) ?? [];
    const rule = RULE_LIST.find((listed) => listed.id === id);
    if (!rule) return { words };
    return { rule, figure: figureOf(overrides[rule.id] ?? rule.value, form), isChanged: rule.id in overrides };
  });
}
