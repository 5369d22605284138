import type { Score } from "../../src/engine/units/profile.ts";
import { percent, type Report } from "./report.ts";
import type { Trials } from "./trials.ts";

const EDGE = 2;

/** A fight in which each score has work to do. */
const PROVING_GROUNDS: { score: Score; unit: string; rough?: boolean }[] = [
  { score: "accuracy", unit: "Terran squad" },
  { score: "toughness", unit: "Terran squad" },
  { score: "speed", unit: "Assault infantry squad" },
  { score: "presence", unit: "Terran squad" },
  { score: "intellect", unit: "Terran squad" },
  { score: "agility", unit: "Terran squad", rough: true },
  { score: "strength", unit: "Dhross warband" },
  { score: "grit", unit: "Yazimfa squad" },
];

export function scoresThatMatter(trials: Trials): Report {
  const results = PROVING_GROUNDS.map(({ score, unit, rough }) => {
    const better = trials.unit(unit);
    for (const group of better.groups) group.scores[score] += EDGE;
    const { wins } = trials.fight([better], [trials.unit(unit)], rough);
    return { score, wins, where: rough ? `${unit}, rough ground` : unit };
  });
  return {
    title: "Scores",
    about: `Wins against a copy of the same unit, with ${EDGE} more in one score for every figure.`,
    rows: [
      ["Score", "Unit", "Wins"],
      ...results.map(({ score, where, wins }) => [
        score.charAt(0).toUpperCase() + score.slice(1),
        where,
        percent(wins),
      ]),
    ],
    aims: [{ aim: "every score matters (over 52%)", isMet: results.every(({ wins }) => wins > 0.52) }],
  };
}
