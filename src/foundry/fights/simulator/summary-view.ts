import type { Cause, Estimate, Summary } from "../../../engine/operatives/fight/simulation/summary.ts";
import { figure, say } from "../../operatives/wording.ts";
import { percent, t } from "../../words.ts";
import { word } from "../panel/controls.ts";

const MOST_CAUSES = 3;

function estimateView({ share, low, high }: Estimate): object {
  const range = word("simulator.range", { low: figure(low * 100), high: figure(high * 100) });
  return { text: percent(share), range, share: Math.round(share * 100) };
}

function listOf(causes: Cause[], nameOf: (name: string) => string): string {
  return causes
    .slice(0, MOST_CAUSES)
    .map(({ name, share }) => `${nameOf(name)} ${percent(share)}`)
    .join(", ");
}

export function summaryView({ sides, fighters, draws, meanRounds, warning, samples }: Summary): object {
  const sideName = (side: number | undefined): string => sides[side ?? -1]?.name ?? "";
  const rank = ({ side }: { side: number }): number => (sides[side]?.party ? -1 : side);
  return {
    warning: warning && t(`Fight.Warning.${warning.kind}`, { side: sideName(warning.side) }),
    overall: word("simulator.overall", { draws: percent(draws.share), rounds: figure(meanRounds) }),
    sides: sides.map(({ name, wins, wipes, meanDeaths }) => ({
      name,
      wins: estimateView(wins),
      wipes: estimateView(wipes),
      deaths: figure(meanDeaths),
    })),
    causes: sides
      .filter(({ causes }) => causes.length > 0)
      .map(({ name, causes, weapons, regions }) => ({
        name,
        text: word("simulator.causes", {
          causes: listOf(causes, (cause) => t(`Fight.Cause.${cause}`)),
          weapons: listOf(weapons, (weapon) => weapon || t("Fight.Unarmed")),
          regions: listOf(
            regions.filter((region) => region.name),
            (region) => say(`Region.${region}`),
          ),
        }),
      })),
    fighters: fighters
      .toSorted((a, b) => rank(a) - rank(b))
      .map(({ name, side, death, down, cause }) => ({
        name,
        side: sideName(side),
        death: estimateView(death),
        down: estimateView(down),
        cause: cause && t(`Fight.Cause.${cause}`),
      })),
    samples: samples.map(({ run, kind, side }) => ({
      run,
      label: word(`simulator.sample.${kind}`, { side: sideName(side) }),
    })),
  };
}
