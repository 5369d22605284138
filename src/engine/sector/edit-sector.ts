import type { Dice } from "../dice/dice.ts";
import { allHexes, checkOnMap, type Hex, hexName, sameHex } from "../hex/hex.ts";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { Rules } from "../rules/rules.ts";
import { firstTarget } from "./first-target.ts";
import { generateLocation, generateSoftTarget, type Generator } from "./generate-location.ts";
import { generateSystem, settingOf } from "./generate-sector.ts";
import { checkLocation, type InfluenceCenter, influenceCenterSchema, type Location } from "./location.ts";
import { Namer } from "./names.ts";
import { FOCUS_OF, locationsOf, type Sector, type StarSystem, type SystemStar } from "./sector.ts";

// Each edit gives a new sector, which shares with the old one all that it leaves alone.

const namedIn = (sector: Sector): { id: string; name: string }[] => [...sector.systems, ...locationsOf(sector)];

function generatorFor(sector: Sector, rules: Rules, dice: Dice): Generator {
  const taken = namedIn(sector).map(({ name }) => name);
  return { dice, rules, namer: new Namer(dice, taken) };
}

/** Drawn by dice, so that nothing learned about a removed thing is taken to be known of its successor. */
const freshId = (prefix: string, dice: Dice): string => prefix + dice.roll(36 ** 6).toString(36);

function systemWhere(sector: Sector, test: (system: StarSystem) => boolean): StarSystem {
  const system = sector.systems.find(test);
  if (!system) throw new Refusal("NotInSector");
  return system;
}

const systemById = (sector: Sector, id: string) => systemWhere(sector, (system) => system.id === id);
const systemAround = (sector: Sector, id: string) =>
  systemWhere(sector, ({ locations }) => locations.some((location) => location.id === id));

function withSystem(sector: Sector, next: StarSystem): Sector {
  return { ...sector, systems: sector.systems.map((system) => (system.id === next.id ? next : system)) };
}

function withLocation(sector: Sector, id: string, next: Location[]): Sector {
  const system = systemAround(sector, id);
  return withSystem(sector, { ...system, locations: system.locations.flatMap((old) => (old.id === id ? next : old)) });
}

function checkName(sector: Sector, { id, name }: { id: string; name: string }): void {
  if (name.trim() === "") throw new Refusal("NameNeeded");
  const isTaken = namedIn(sector).some((other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase());
  if (isTaken) throw new Refusal("NameTaken", { name });
}

function checkVacant(sector: Sector, hex: Hex, id = ""): void {
  checkOnMap(hex, sector.size);
  const other = sector.systems.find((system) => system.id !== id && sameHex(system.hex, hex));
  if (other) throw new Refusal("HexTaken", { hex: hexName(hex), name: other.name });
}

/** If a reroll took away the only soft target, what was rolled becomes one. */
function keepSoftTarget(before: Sector, after: Sector, id: string, generator: Generator): Sector {
  if (firstTarget(after, generator.rules) || !firstTarget(before, generator.rules)) return after;
  return withLocation(after, id, [generateSoftTarget(id, settingOf(systemAround(after, id), after.seed), generator)]);
}

export function addSystem(sector: Sector, hex: Hex, rules: Rules, dice: Dice): Sector {
  checkVacant(sector, hex);
  const system = generateSystem(freshId("s", dice), hex, sector.seed, generatorFor(sector, rules, dice));
  return { ...sector, systems: [...sector.systems, system] };
}

export function removeSystem(sector: Sector, id: string): Sector {
  return { ...sector, systems: sector.systems.filter((system) => system.id !== id) };
}

export function rerollSystem(sector: Sector, id: string, rules: Rules, dice: Dice): Sector {
  const generator = generatorFor(sector, rules, dice);
  const system = generateSystem(id, systemById(sector, id).hex, sector.seed, generator);
  return keepSoftTarget(sector, withSystem(sector, system), system.locations[0]!.id, generator);
}

/** A new kind of star brings its own focus, unless the same edit names another. */
export function editSystem(sector: Sector, id: string, changes: Partial<Omit<SystemStar, "id">>): Sector {
  const system = { ...systemById(sector, id), ...(changes.star && { focus: FOCUS_OF[changes.star] }), ...changes };
  checkName(sector, system);
  checkVacant(sector, system.hex, id);
  return withSystem(sector, system);
}

export function addLocation(sector: Sector, systemId: string, rules: Rules, dice: Dice): Sector {
  const system = systemById(sector, systemId);
  if (system.locations.length >= LIMITS.locationsInSystem)
    throw new Refusal("SystemFull", { most: LIMITS.locationsInSystem });
  const id = freshId(`${systemId}-`, dice);
  const location = generateLocation(id, settingOf(system, sector.seed), generatorFor(sector, rules, dice));
  return withSystem(sector, { ...system, locations: [...system.locations, location] });
}

export function removeLocation(sector: Sector, id: string): Sector {
  return withLocation(sector, id, []);
}

export function rerollLocation(sector: Sector, id: string, rules: Rules, dice: Dice): Sector {
  const generator = generatorFor(sector, rules, dice);
  const location = generateLocation(id, settingOf(systemAround(sector, id), sector.seed), generator);
  return keepSoftTarget(sector, withLocation(sector, id, [location]), id, generator);
}

export function editLocation(sector: Sector, id: string, changes: Partial<Omit<Location, "id">>): Sector {
  const old = systemAround(sector, id).locations.find((location) => location.id === id)!;
  const location = checkLocation({ ...old, ...changes });
  checkName(sector, location);
  return withLocation(sector, id, [location]);
}

/** An Influence Center in the first Zone that has none. */
export function blankCenter({ size, influenceCenters }: Location, dice: Dice): InfluenceCenter {
  const zone = allHexes(size).find((free) => !influenceCenters.some((center) => sameHex(center.zone, free)));
  if (!zone) throw new Refusal("NoFreeZone");
  return influenceCenterSchema.parse({ id: freshId("c", dice), zone });
}

export function markHex(sector: Sector, mark: "anomalies" | "uncharted", hex: Hex, isMarked: boolean): Sector {
  const others = sector[mark].filter((marked) => !sameHex(marked, hex));
  return { ...sector, [mark]: isMarked ? [...others, checkOnMap(hex, sector.size)] : others };
}

export function renameSector(sector: Sector, name: string): Sector {
  if (name === "") throw new Refusal("NameNeeded");
  return { ...sector, name };
}
