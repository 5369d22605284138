import { loadOperativeStock } from "../../../scripts/operative-stock.ts";
import { operativeFields, operativeFrom } from "../../../src/engine/files/operative-data.ts";
import { readShotFile } from "../../../src/engine/files/shot-file.ts";
import { parseYaml } from "../../../src/engine/files/yaml-file.ts";
import { woundSchema } from "../../../src/engine/operatives/health/health.ts";
import { DEFAULT_RULES } from "../../../src/engine/rules/rules.ts";

export const stock = loadOperativeStock();
export const rules = DEFAULT_RULES;

/** A fresh operative, written as in a file. */
export const person = (use: string, more: object = {}) =>
  operativeFrom(operativeFields(parseYaml(JSON.stringify({ use, ...more })), []), stock, rules).operative;

export const shot = (file: object) =>
  readShotFile(JSON.stringify({ shooter: "Soldier", target: "Civilian", range: 25, ...file }), stock, rules);

export function wounded(use: string, ...wounds: object[]) {
  const operative = person(use);
  operative.health.wounds = wounds.map((wound, index) => woundSchema.parse({ id: `given${index}`, ...wound }));
  return operative;
}

/** Dice that always show their lowest face, which passes any check, or their highest, which fails it. */
export const lucky = { roll: () => 1 };
export const unlucky = { roll: (sides: number) => sides };
