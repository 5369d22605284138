import { rulesWith, type RuleOverrides, type Rules } from "../engine/rules/rules.ts";

let cached: { stored: string; rules: Rules } | undefined;

export function ruleOverrides(): RuleOverrides {
  return JSON.parse(game.settings.get("bmd", "ruleOverrides"));
}

/** This world's rules. */
export function currentRules(): Rules {
  const stored = game.settings.get("bmd", "ruleOverrides");
  if (cached?.stored !== stored) cached = { stored, rules: rulesWith(ruleOverrides()) };
  return cached.rules;
}

export async function saveRuleOverrides(overrides: RuleOverrides): Promise<void> {
  rulesWith(overrides);
  await game.settings.set("bmd", "ruleOverrides", JSON.stringify(overrides));
}

/** Whether Damage is allocated for this actor without asking anyone. */
export function allocatesItself(actor: Actor.Implementation): boolean {
  const choice = game.settings.get("bmd", "allocation");
  return choice === "always" || (choice === "referee" && !actor.hasPlayerOwner);
}

export function registerSettings(onRulesChange: () => void): void {
  // Rule ids hold dots, which Foundry would expand in an object.
  game.settings.register("bmd", "ruleOverrides", {
    scope: "world",
    config: false,
    type: String,
    default: "{}",
    onChange: onRulesChange,
  });
  game.settings.register("bmd", "allocation", {
    name: "BMD.Setting.allocation.name",
    hint: "BMD.Setting.allocation.hint",
    scope: "world",
    config: true,
    type: String,
    choices: {
      ask: "BMD.Setting.allocation.ask",
      referee: "BMD.Setting.allocation.referee",
      always: "BMD.Setting.allocation.always",
    },
    default: "ask",
  });
}
