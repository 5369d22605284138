import { meanOf } from "../../engine/dice/distribution.ts";
import { readVolleyFile } from "../../engine/files/volley-file.ts";
import { LIMITS } from "../../engine/limits.ts";
import { damageOdds } from "../../engine/volley/damage-odds.ts";
import { canGiveCasualtyOdds, volleyOdds } from "../../engine/volley/odds.ts";
import { BadInput } from "../bad-input.ts";
import { readGameFile, type GameOptions } from "../input/game-file.ts";
import { formatChart, formatPercent } from "../output/chart.ts";
import { printReport } from "../output/report.ts";
import { formatTable } from "../output/table.ts";
import { volleyHeading } from "../output/volley-heading.ts";

export function run(path: string, options: GameOptions): void {
  const file = readGameFile(path, options, readVolleyFile);
  const { volley, defender } = file;

  if (!defender.unit.scouted) {
    const damage = damageOdds(volley.plan);
    return printReport(options, { damage }, () => [
      volleyHeading(file),
      formatChart("Damage", damage),
      `Mean Damage ${meanOf(damage).toFixed(2)}. The defender is not scouted, so there are no odds of casualties.`,
    ]);
  }

  if (!canGiveCasualtyOdds(volley)) {
    const [dice, precise] = [LIMITS.diceInOdds, LIMITS.preciseWorkInOdds].map((most) => most.toLocaleString("en"));
    throw new BadInput(
      `${path}: This volley is over the limit for exact odds: ${dice} Lethality dice, or ${precise} for Precise dice ` +
        `times defending figures. Estimate them with: bmd attack FILE --runs 1000`,
    );
  }

  const odds = volleyOdds(volley, defender.unit);
  printReport(options, odds, () => [
    volleyHeading(file),
    formatChart("Damage", odds.damage),
    formatChart("Eliminated", odds.eliminated),
    formatTable([
      ["Mean Damage", "Mean eliminated", "Half Strength"],
      [meanOf(odds.damage).toFixed(2), meanOf(odds.eliminated).toFixed(2), formatPercent(odds.halfStrength)],
    ]),
  ]);
}
