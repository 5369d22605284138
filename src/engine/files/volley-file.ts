import { VOLLEY_STEPS, type Dice } from "../dice/dice.ts";
import { HandDice, parseFaces, type HandFaces } from "../dice/hand-dice.ts";
import { D10 } from "../dice/pool.ts";
import { LIMITS } from "../limits.ts";
import type { Rules } from "../rules/rules.ts";
import type { Stock } from "../stock/stock.ts";
import type { NamedUnit } from "../units/unit.ts";
import { MODES, shootersOf, weaponBar, type Reach, type Shooter, type WeaponBar } from "../volley/armament.ts";
import { COVERS, type Situation } from "../volley/plan.ts";
import { ALLOCATIONS, type Allocation } from "../volley/targets.ts";
import { prepareVolley, rollVolley, type Volley, type VolleyLog, type VolleyResult } from "../volley/volley.ts";
import type { Field } from "./field.ts";
import { readUnit } from "./unit-data.ts";
import { checkFormat, parseYaml } from "./yaml-file.ts";

const KEYS = [
  "attacker",
  "defender",
  "allocation",
  "mode",
  "cover",
  "range",
  "moved",
  "scouted",
  "dice",
  "format",
] as const;

export interface VolleyFile {
  attacker: NamedUnit;
  defender: NamedUnit;
  situation: Situation;
  allocation: Allocation;
  shooters: Shooter[];
  /** Attacking figures that have no weapon to use, and why. */
  idle: { name: string; reason: WeaponBar | "unarmed" }[];
  volley: Volley;
  hasHandDice: boolean;
  /** Rolls the volley with the file's faces, and with `dice` for each step that it gives none for. */
  roll(dice: Dice, log?: VolleyLog): VolleyResult;
}

function readFaces(faces: Field): number[] {
  if (!Array.isArray(faces.value)) return faces.blame(() => parseFaces(faces.text())) ?? [];
  return faces.list(LIMITS.figuresInUnit * LIMITS.coverage).map((face) => face.whole(1, D10));
}

function handRoller(source: Field, volley: Volley): VolleyFile["roll"] {
  const steps = Object.entries(source.record(VOLLEY_STEPS));
  const faces: HandFaces = Object.fromEntries(steps.map(([step, field]) => [step, readFaces(field)]));
  return (dice, log) => {
    const hand = new HandDice(faces, dice);
    const result = rollVolley(volley, hand, log);
    source.blame(() => hand.checkAllUsed(result.casualties.testsLost));
    return result;
  };
}

function idleFigures({ unit }: NamedUnit, shooters: Shooter[], reach: Reach, rules: Rules): VolleyFile["idle"] {
  const shooting = new Set(shooters.map(({ group }) => group));
  return unit.groups.flatMap((group) => {
    const [weapon] = group.weapons;
    const reason = weapon ? weaponBar(group, weapon, reach, rules) : "unarmed";
    return reason && !shooting.has(group) ? [{ name: group.name, reason }] : [];
  });
}

export function readVolleyFile(text: string, stock: Stock, rules: Rules): VolleyFile {
  const file = parseYaml(text);
  checkFormat(file);
  const fields = file.record(KEYS);
  const attackerField = fields.attacker ?? file.missing("attacker");
  const attacker = readUnit(attackerField, stock, rules);
  const defender = readUnit(fields.defender ?? file.missing("defender"), stock, rules);
  if (fields.scouted) defender.unit.scouted = fields.scouted.flag();

  const situation = { mode: fields.mode?.choice(MODES) ?? "standard", cover: fields.cover?.choice(COVERS) ?? "none" };
  const allocation = fields.allocation?.choice(ALLOCATIONS) ?? "defender";
  const range = fields.range?.between(0, 10_000);
  const reach = { mode: situation.mode, targetScale: defender.unit.scale, range, moved: fields.moved?.flag() ?? false };
  const shooters = shootersOf(attacker.unit, reach, rules);
  const idle = idleFigures(attacker, shooters, reach, rules);
  if (shooters.length === 0) throw attackerField.refusal(`NoAttack.${idle[0]?.reason ?? "unarmed"}`, {}, "key");

  const volley = prepareVolley(shooters, defender.unit, situation, allocation, rules);
  const roll: VolleyFile["roll"] = fields.dice
    ? handRoller(fields.dice, volley)
    : (dice, log) => rollVolley(volley, dice, log);
  return {
    attacker,
    defender,
    situation,
    allocation,
    shooters,
    idle,
    volley,
    hasHandDice: fields.dice !== undefined,
    roll,
  };
}
