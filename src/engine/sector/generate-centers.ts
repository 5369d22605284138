import type { Dice } from "../dice/dice.ts";
import type { Rules } from "../rules/rules.ts";
import { raceOf } from "./allegiance.ts";
import { needsBreather } from "./habitat.ts";
import type { CENTER_KINDS, InfluenceCenter, Location } from "./location.ts";
import { nameIn } from "./names.ts";
import { hexPile, pick } from "./pick.ts";
import type { Focus } from "./sector.ts";

type Kind = (typeof CENTER_KINDS)[number];
type Site = Omit<Location, "influenceCenters">;

interface KindOfCenter {
  kind: Kind;
  /** The title of its High-Value Target. */
  title: string;
  /** How many times it appears on this Location's table. */
  weight(site: Site, focus: Focus): number;
}

const isPeopled = (site: Site): boolean => site.popSize !== "None";
const holdsTerrans = (site: Site): boolean =>
  isPeopled(site) && site.popType === "Terran" && raceOf(site.influence) !== "Terran";
const hyperplex = (site: Site): number => (holdsTerrans(site) ? (site.influence === "Yazimfa" ? 4 : 1) : 0);

const KINDS: readonly KindOfCenter[] = [
  { kind: "Population hub", title: "Governor", weight: (site) => (isPeopled(site) && site.popSize !== "Low" ? 4 : 0) },
  { kind: "Training camp", title: "Drillmaster", weight: (site) => (site.influence === "Dhross" ? 3 : 1) },
  { kind: "Labour camp", title: "Overseer", weight: (site) => (holdsTerrans(site) ? 2 : 0) },
  { kind: "Weapons research lab", title: "Chief designer", weight: (_, focus) => (focus === "Energy" ? 2 : 1) },
  { kind: "Gene lab", title: "Surgeon", weight: (site) => (site.influence === "Vessamar" ? 3 : 0) },
  { kind: "Hyperplex prison", title: "Warden", weight: hyperplex },
  { kind: "Quodule mine", title: "Harvester", weight: hyperplex },
  {
    kind: "Ore mine",
    title: "Chief of security",
    weight: (site, focus) => (site.class === "Station" ? 0 : focus === "Materials" ? 5 : 1),
  },
  { kind: "Power station", title: "Chief engineer", weight: (_, focus) => (focus === "Energy" ? 5 : 1) },
  { kind: "Spaceport", title: "Portmaster", weight: (site) => (site.influence === "Vessamar" ? 3 : 1) },
  { kind: "Shipyard", title: "Shipwright", weight: (site) => (site.class === "Station" ? 4 : 0) },
  {
    kind: "Life support array",
    title: "Administrator",
    weight: (site) => (site.class === "Station" || (isPeopled(site) && needsBreather(site.popType, site)) ? 2 : 0),
  },
  { kind: "Command bunker", title: "Marshal", weight: (site) => (site.secLevel >= 5 ? 3 : 0) },
];

/** A High-Value Target for a Center of this kind. One of the referee's own kinds gets a Governor. */
export function targetFor(kind: string, influence: string, dice: Dice): string {
  return `${(KINDS.find((entry) => entry.kind === kind) ?? KINDS[0]!).title} ${nameIn(influence, dice)}`;
}

export function generateCenters(site: Site, focus: Focus, rules: Rules, dice: Dice): InfluenceCenter[] {
  const count = Math.max(1, Math.floor(site.size / rules.location.sizePerCenter));
  const zones = hexPile(site.size, dice);
  let table = KINDS.flatMap((entry) => Array<KindOfCenter>(entry.weight(site, focus)).fill(entry));
  return Array.from({ length: count }, (_, index) => {
    const { kind } = pick(table, dice);
    const others = table.filter((entry) => entry.kind !== kind);
    if (others.length > 0) table = others;
    const target = targetFor(kind, site.influence, dice);
    return { id: `c${index + 1}`, kind, zone: zones.draw(), target, holder: "" };
  });
}
