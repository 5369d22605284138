import { abilitiesAt } from "../../engine/battle/leadership.ts";
import { infamyForLevel } from "../../engine/forces/infamy.ts";
import { standingAt } from "../../engine/forces/levels.ts";
import type { LeaderClass } from "../../engine/units/profile.ts";
import { currentRules } from "../settings.ts";
import { renderTemplate } from "../templates.ts";
import { t } from "../words.ts";
import { forceTemplate } from "./draft-window.ts";

/** What each level of Infamy brings this class, a column for each level. */
export function levelTable(leaderClass: LeaderClass, current: number): Promise<string> {
  const rules = currentRules();
  const levels = Array.from({ length: rules.infamy.highestLevel }, (_, index) => index + 1);
  const columns = levels.map((level): Record<string, number> => ({
    points: infamyForLevel(level, rules),
    ...standingAt(leaderClass, level, rules),
    ...abilitiesAt(leaderClass, level, rules),
  }));
  const rows = Object.keys(columns[0]!)
    .filter((key) => columns.some((column) => column[key] !== 0))
    .map((key) => ({
      label: t(`Force.level.${key}`),
      cells: columns.map((column, index) => ({ value: column[key], isCurrent: index + 1 === current })),
    }));
  return renderTemplate(forceTemplate("levels"), {
    levels: levels.map((level) => ({ level, isCurrent: level === current })),
    rows,
  });
}
