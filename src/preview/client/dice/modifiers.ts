export interface DieResult {
  result: number;
  active: boolean;
  count?: number;
  success?: boolean;
  failure?: boolean;
  discarded?: boolean;
  rerolled?: boolean;
  exploded?: boolean;
}

interface Dice {
  faces: number;
  results: DieResult[];
  roll(): DieResult;
}

export const MODIFIER = /[a-z]+[<>=]*\d*/gi;

function compare(result: number, comparison: string, target: number): boolean {
  if (result === target) return comparison === "" || comparison.includes("=");
  return comparison.startsWith(result > target ? ">" : "<");
}

/** Discards all but `keep` dice, taking the highest or the lowest. */
function keepOnly(active: DieResult[], keep: number, highest: boolean): void {
  const ranked = active.toSorted((a, b) => (highest ? b.result - a.result : a.result - b.result));
  for (const die of ranked.slice(Math.max(keep, 0))) Object.assign(die, { active: false, discarded: true });
}

export function applyModifier(dice: Dice, modifier: string): void {
  const [, name, comparison = "", digits] = /^([a-z]+)([<>=]*)(\d*)$/.exec(modifier.toLowerCase())!;
  const number = (fallback: number): number => (digits ? Number(digits) : fallback);
  const hits = ({ result }: DieResult, fallback: number): boolean => compare(result, comparison, number(fallback));
  const active = dice.results.filter((die) => die.active);
  switch (name) {
    case "k":
    case "kh":
    case "kl":
      return keepOnly(active, number(1), name !== "kl");
    case "d":
    case "dl":
    case "dh":
      return keepOnly(active, active.length - number(1), name !== "dh");
    case "cs":
    case "cf":
      for (const die of active) {
        const hit = hits(die, name === "cs" ? dice.faces : 1);
        Object.assign(die, { [name === "cs" ? "success" : "failure"]: hit, count: Number(hit) });
      }
      return;
    case "r":
    case "rr":
    case "x":
    case "xo":
      for (const die of active) {
        if (!hits(die, name.startsWith("x") ? dice.faces : 1)) continue;
        Object.assign(die, name.startsWith("x") ? { exploded: true } : { rerolled: true, active: false });
        const next = dice.roll();
        if (name === "rr" || name === "x") active.push(next);
      }
      return;
    case "min":
    case "max":
      for (const die of active) die.count = Math[name === "min" ? "max" : "min"](die.result, number(die.result));
      return;
    default:
      throw new Error(`The preview table does not have the dice modifier "${modifier}".`);
  }
}
