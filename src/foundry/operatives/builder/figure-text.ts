import type { Figure } from "../../../engine/operatives/character/performance.ts";
import { percent } from "../../words.ts";
import { figure, say } from "../wording.ts";

export function figureText({ value, unit }: Pick<Figure, "value" | "unit">): string {
  if (!Number.isFinite(value)) return "—";
  if (unit === "percent") return percent(value / 100);
  return unit === "plain" ? figure(value, 0) : say(unit, { [unit]: figure(value, unit === "speed" ? 2 : 1) });
}
