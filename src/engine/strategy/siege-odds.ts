import { chanceOfFace, faceNeeded } from "../dice/pool.ts";
import type { Rules } from "../rules/rules.ts";

/** Past this many SecLevels a side, odds are given for sides scaled down to it. */
const MOST_IN_ODDS = 20;

export interface Siege {
  attack: number;
  defence: number;
  /** What works and Forces add to the defenders' tests. */
  bonus: number;
}

export function siegeNeeds(bonus: number, rules: Rules): { attacker: number; defender: number } {
  return { attacker: faceNeeded(rules.army.attack, rules), defender: faceNeeded(rules.army.defence + bonus, rules) };
}

/** For each number of tests, the chance of each number of successes. */
function successTable(most: number, chance: number): number[][] {
  const rows = [[1]];
  for (let tests = 1; tests <= most; tests++) {
    const last = rows.at(-1)!;
    rows.push([...last, 0].map((same, hits) => same * (1 - chance) + (last[hits - 1] ?? 0) * chance));
  }
  return rows;
}

/** The exact chance that the attackers are left standing alone, if no help comes to either side. */
export function siegeOdds(siege: Siege, rules: Rules): number {
  const scale = Math.min(1, MOST_IN_ODDS / Math.max(siege.attack, siege.defence));
  const [attack, defence] = [Math.ceil(siege.attack * scale), Math.ceil(siege.defence * scale)];
  const needs = siegeNeeds(siege.bonus, rules);
  const dealt = successTable(attack, chanceOfFace(needs.attacker));
  const taken = successTable(defence, chanceOfFace(needs.defender));
  const wins = Array.from({ length: attack + 1 }, (_, left) => Array<number>(defence + 1).fill(left > 0 ? 1 : 0));
  for (let a = 1; a <= attack; a++)
    for (let d = 1; d <= defence; d++) {
      let won = 0;
      for (let hits = 0; hits <= a; hits++)
        for (let losses = hits === 0 ? 1 : 0; losses <= d; losses++)
          won += dealt[a]![hits]! * taken[d]![losses]! * wins[Math.max(0, a - losses)]![Math.max(0, d - hits)]!;
      // A round with no losses is fought again.
      wins[a]![d] = won && won / (1 - dealt[a]![0]! * taken[d]![0]!);
    }
  return wins[attack]![defence]!;
}
