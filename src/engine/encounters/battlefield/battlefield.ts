import type { Dice } from "../../dice/dice.ts";
import type { Rules } from "../../rules/rules.ts";
import type { Terrain } from "../../sector/location.ts";
import { draw } from "../../sector/pick.ts";
import type { Fight } from "../encounter.ts";
import { PARTIES, type Party } from "../response.ts";
import { ambushed, CELL, deploy, startingCover, type Deployment, type Post } from "./deployment.ts";
import { planInterior, type Interior } from "./interior.ts";
import { LANDSCAPES, type Obstruction } from "./landscapes.ts";
import { apart, bar, between, blob, crag, edgesRound, towards } from "./outlines.ts";
import type { Area, Point, Segment } from "./outlines.ts";

/** Room for a unit to pass between any two things. */
const LANE = 2;
const ROAD_WIDTH = 3.5;
const TRIES = 40;

export interface Obstacle {
  kind: Obstruction;
  center: Point;
  outline: Point[];
}

export interface CoverLine {
  cover: "light" | "heavy";
  line: Segment;
  /** It is straight-edged: a wall, a barricade or crates. */
  isBuilt: boolean;
}

export interface Battlefield extends Deployment {
  terrain: Terrain;
  obstacles: Obstacle[];
  cover: CoverLine[];
  interior?: Interior;
  road?: Area;
}

export interface Wall {
  line: Segment;
  /** Every wall stops movement. One that does not stop sight gives cover. */
  blocksSight: boolean;
}

const across = (center: Point, angle: number, length: number): Segment => [
  towards(center, angle, -length / 2),
  towards(center, angle, length / 2),
];

/** Finds clear ground for one thing after another. */
class OpenGround {
  readonly #taken: { center: Point; radius: number }[];
  readonly #field: Deployment;
  readonly #reserved: Area[];
  readonly #dice: Dice;

  constructor(field: Deployment, reserved: Area[], dice: Dice) {
    this.#taken = [...field.posts.own, ...field.posts.met].map(({ at }) => ({ center: at, radius: 1 }));
    this.#field = field;
    this.#reserved = reserved;
    this.#dice = dice;
  }

  claim(radius: number, lane: number): Point | undefined {
    const { width, height } = this.#field;
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const [x, y] = [between(radius, width - radius, this.#dice), between(radius, height - radius, this.#dice)];
      const reach = radius + lane / 2;
      const intrudes = (area: Area): boolean =>
        x > area.left - reach && x < area.right + reach && y > area.top - reach && y < area.bottom + reach;
      if (this.#reserved.some(intrudes)) continue;
      if (this.#taken.some((other) => apart(other.center, [x, y]) < other.radius + radius + lane)) continue;
      this.#taken.push({ center: [x, y], radius });
      return [x, y];
    }
    return undefined;
  }
}

function outlineOf(kind: Obstruction, center: Point, radius: number, dice: Dice): Point[] {
  if (kind === "rock") return crag(center, radius, dice);
  if (kind === "trees") return blob(center, radius, dice, 6 + dice.roll(3));
  const slant = between(0.6, 0.97, dice);
  return bar(across(center, 0, 2 * radius * Math.cos(slant)), 2 * radius * Math.sin(slant));
}

function scatter(field: Battlefield, reserved: Area[], rules: Rules, dice: Dice): void {
  const { obstructions, isBuilt = false, ...counts } = LANDSCAPES[field.terrain];
  const ground = new OpenGround(field, reserved, dice);
  const share = ((field.width * field.height) / 700) * (rules.setUp.density / 100);
  for (const kind of ["building", "rock", "trees"] as const) {
    for (let left = Math.round((obstructions[kind] ?? 0) * share); left > 0; left--) {
      const radius = between(1.5, 2.6, dice) + (kind === "building" ? 0.5 : 0);
      const center = ground.claim(radius, LANE);
      if (center) field.obstacles.push({ kind, center, outline: outlineOf(kind, center, radius, dice) });
    }
  }
  for (const cover of ["heavy", "light"] as const) {
    for (let left = Math.round(counts[cover] * share); left > 0; left--) {
      const length = between(2.2, 3.4, dice);
      const angle = isBuilt ? (dice.roll(2) * Math.PI) / 2 : between(0, Math.PI, dice);
      const center = ground.claim(length / 2, LANE / 2);
      if (center) field.cover.push({ cover, isBuilt, line: across(center, angle, length) });
    }
  }
}

/** Crates or a console in the middle of a cell leave its doorways clear. */
function furnish(field: Battlefield, { rooms }: Interior, rules: Rules, dice: Dice): void {
  const posts = [...field.posts.own, ...field.posts.met];
  for (const { left, top, right, bottom } of rooms) {
    const cells: Point[] = [];
    for (let x = left + CELL / 2; x < right; x += CELL)
      for (let y = top + CELL / 2; y < bottom; y += CELL) cells.push([x, y]);
    const free = cells.filter((cell) => posts.every(({ at }) => apart(at, cell) > 1));
    const pieces = Math.min(free.length, Math.round((free.length / 4) * (rules.setUp.density / 100)));
    for (let piece = 0; piece < pieces; piece++) {
      const line = across(draw(free, dice), (dice.roll(2) * Math.PI) / 2, 2);
      field.cover.push({ cover: dice.roll(3) === 1 ? "heavy" : "light", isBuilt: true, line });
    }
  }
}

function walledArea({ width, height, posts }: Deployment, terrain: Terrain, fight: Fight): Area | undefined {
  if (terrain === "Corridors") return { left: 0, top: 0, right: width, bottom: height };
  if (fight.scenario !== "Raid") return undefined;
  const front = Math.min(width - 2.5 * CELL, ...posts.met.map(({ at }) => at[0]));
  return { left: front - 1.5 * CELL, top: CELL, right: width - CELL, bottom: height - CELL };
}

function roadUnder(column: readonly Post[], width: number): Area | undefined {
  const y = column[0]?.at[1];
  return y === undefined ? undefined : { left: 0, right: width, top: y - ROAD_WIDTH / 2, bottom: y + ROAD_WIDTH / 2 };
}

/** A side that picked its ground has a clear shot at the middle of the enemy's line. */
function firingLane({ posts }: Deployment): Area {
  const ends = PARTIES.flatMap((party) => posts[party].slice(0, 2)).map(({ at }) => at);
  const [xs, ys] = [ends.map(([x]) => x), ends.map(([, y]) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

export interface Engagement {
  terrain: Terrain;
  fight: Fight;
  /** Units on each side. */
  counts: Record<Party, number>;
  range: number;
}

/** Deploys both sides by the scenario, then fills the ground between them to suit the terrain. */
export function layBattlefield({ terrain, fight, counts, range }: Engagement, rules: Rules, dice: Dice): Battlefield {
  const isIndoors = terrain === "Corridors";
  const deployment = deploy(fight, counts, range, isIndoors || fight.scenario === "Raid");
  const building = walledArea(deployment, terrain, fight);
  const interior = building && planInterior(building, !isIndoors, dice);
  const hasRoad = fight.scenario === "Ambush" && !isIndoors;
  const road = hasRoad ? roadUnder(deployment.posts[ambushed(fight)], deployment.width) : undefined;
  const field: Battlefield = {
    ...deployment,
    terrain,
    obstacles: [],
    cover: [],
    ...(interior && { interior }),
    ...(road && { road }),
  };

  for (const party of PARTIES) {
    const cover = startingCover(fight, party);
    if (cover === "none") continue;
    const isBuilt = cover === "heavy" || LANDSCAPES[terrain].isBuilt === true || (party === "met" && !!building);
    for (const { at, facing } of field.posts[party])
      field.cover.push({ cover, isBuilt, line: across(towards(at, facing, 1.35), facing + Math.PI / 2, 2.4) });
  }
  if (interior) furnish(field, interior, rules, dice);
  const reserved = [building, road, fight.edges.deployment && firingLane(field)].filter((area) => area !== undefined);
  if (!isIndoors) scatter(field, reserved, rules, dice);
  return field;
}

/** A wood's scalloped edge would be dozens of walls, so only the tip of each crown is a corner. */
function cornersRound({ kind, outline }: Obstacle): Point[] {
  return kind === "trees" ? outline.filter((_, index) => index % 5 === 2) : outline;
}

/** Each low wall in the line of fire is a step of cover, so heavy cover is two of them, side by side. */
function lowWalls({ cover, line }: CoverLine): Segment[] {
  return cover === "light" ? [line] : edgesRound(bar(line, 0.2)).filter((_, side) => side % 2 === 0);
}

export function wallsOf({ obstacles, cover, interior }: Battlefield): Wall[] {
  const solid = [...obstacles.flatMap((obstacle) => edgesRound(cornersRound(obstacle))), ...(interior?.walls ?? [])];
  return [
    ...solid.map((line) => ({ line, blocksSight: true })),
    ...cover.flatMap(lowWalls).map((line) => ({ line, blocksSight: false })),
  ];
}
