import { totalOf, type Step, type StepName } from "./steps.ts";

/** Factions and species are names, and every other result is a word to translate. */
export function resultText(step: StepName, result: string, words: (key: string) => string): string {
  if (step === "type" || step === "creature") return result;
  return words(`Encounter.${step === "force" ? "entry" : step}.${result}`);
}

/** `d10: 6 + 4 = 10`, or nothing for a step that no dice settled. */
export function rollText({ roll }: Step): string {
  if (!roll) return "";
  const { faces, sides, bonus } = roll;
  const sum = faces.join(" + ") + (bonus === 0 ? "" : ` ${bonus < 0 ? "−" : "+"} ${Math.abs(bonus)}`);
  const total = faces.length > 1 || bonus !== 0 ? ` = ${totalOf(roll)}` : "";
  return `${faces.length > 1 ? faces.length : ""}d${sides}: ${sum}${total}`;
}
