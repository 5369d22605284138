import { seatsIn } from "../battle/qualities.ts";
import type { Entrant, Setup } from "../battle/setup.ts";
import { LIMITS } from "../limits.ts";
import type { Rules } from "../rules/rules.ts";
import { ATMOSPHERES, GRAVITIES } from "../sector/location.ts";
import type { Stock } from "../stock/stock.ts";
import { figureCount, figuresLeft } from "../units/unit.ts";
import { COVERS } from "../volley/plan.ts";
import type { Field } from "./field.ts";
import { nameKey, quoted } from "./names.ts";
import { readUnit } from "./unit-data.ts";
import { checkFormat, parseYaml } from "./yaml-file.ts";

const KEYS = ["sides", "distance", "first", "surprise", "rough", "gravity", "atmosphere", "format"] as const;
const SIDE_KEYS = ["name", "units", "cover", "mounted"] as const;

export interface BattleFile {
  setup: Setup;
  rules: Rules;
}

/** Each infantry unit boards the first vehicle that has room for all of it. */
function mount(entrants: Entrant[]): void {
  const seats = entrants.map(({ unit }) => (unit.scale === "infantry" ? 0 : seatsIn(unit)));
  for (const entrant of entrants.filter(({ unit }) => unit.scale === "infantry")) {
    const carrier = seats.findIndex((free) => free > 0 && free >= figuresLeft(entrant.unit));
    if (carrier < 0) continue;
    seats[carrier]! -= figuresLeft(entrant.unit);
    entrant.aboard = carrier;
  }
}

export function readBattleFile(text: string, stock: Stock, rules: Rules): BattleFile {
  const file = parseYaml(text);
  checkFormat(file);
  const fields = file.record(KEYS);
  const sidesField = fields.sides ?? file.missing("sides");
  const names = new Set<string>();
  let [units, figures] = [0, 0];

  const readSide = (source: Field, index: number): Setup["sides"][number] => {
    const side = source.record(SIDE_KEYS);
    const name = side.name?.text() || `Side ${index + 1}`;
    if (names.has(nameKey(name) || name)) throw (side.name ?? source).refusal("RepeatedSide", { name: quoted(name) });
    names.add(nameKey(name) || name);
    const cover = side.cover?.choice(COVERS);
    const entrants = (side.units?.list(LIMITS.unitsInBattle) ?? []).map((field): Entrant => {
      if (++units > LIMITS.unitsInBattle) throw field.refusal("TooManyUnits", { most: LIMITS.unitsInBattle });
      const entrant = { ...readUnit(field, stock, rules), cover };
      figures += figureCount(entrant.unit);
      if (figures > LIMITS.figuresInBattle) throw field.refusal("TooManyFigures", { most: LIMITS.figuresInBattle });
      return entrant;
    });
    if (entrants.length === 0) source.missing("units");
    if (side.mounted?.flag()) mount(entrants);
    return { name, units: entrants };
  };

  const sides = sidesField.list(LIMITS.sidesInBattle).map(readSide);
  if (sides.length < 2) throw sidesField.refusal("OneSide", {}, "key");
  const first = fields.first?.choice(sides.map(({ name }) => name));
  const surprise = fields.surprise?.flag();
  if (surprise && first === undefined) fields.surprise?.missing("first");
  const setup: Setup = {
    sides,
    distance: fields.distance?.between(0, 10_000),
    first: sides.findIndex(({ name }) => name === first),
    surprise,
    rough: fields.rough?.flag() ?? false,
    gravity: fields.gravity?.choice(GRAVITIES) ?? "Balanced",
    atmosphere: fields.atmosphere?.choice(ATMOSPHERES) ?? "any",
  };
  return { setup, rules };
}
