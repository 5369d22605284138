import type { Dice } from "../../dice/dice.ts";
import type { Material } from "../attack/situation.ts";
import type { Point } from "../body/silhouette.ts";
import { fightSchema, type FightState, type Side } from "../fight/state.ts";
import type { Objective } from "./objective.ts";

export const RAIDERS = 0;
const DEFENDERS = 1;
export const MOST_A_SIDE = 40;
const [WIDTH, HEIGHT] = [60, 26];
const IN_RANK = 10;
const WAIST = 1.1;

interface Named {
  id: string;
  name: string;
}

export interface Staging {
  objective: Objective;
  /** The defenders'. */
  readiness: Side["readiness"];
  sideNames: [string, string];
  raiders: Named[];
  /** The last is the target of an assassination. */
  defenders: Named[];
}

/** From the middle outwards, in ranks that run back from `front`. */
function drawUp(people: Named[], side: number, front: number, step: number) {
  return people.map(({ id, name }, index) => {
    const [rank, file] = [Math.floor(index / IN_RANK), index % IN_RANK];
    const offset = Math.ceil(file / 2) * (file % 2 ? -2 : 2);
    return { id, name, side, x: front + rank * step, y: HEIGHT / 2 + offset + 0.5 };
  });
}

/** A piece of low wall before each fighter of the front rank. */
function parapets(fighters: Point[], ahead: number, material: Material): object[] {
  return fighters.slice(0, IN_RANK).map(({ x, y }) => ({
    x1: x + ahead,
    y1: y - 0.7,
    x2: x + ahead,
    y2: y + 0.7,
    thickness: 0.4,
    height: WAIST,
    material,
  }));
}

function scatteredCover(dice: Dice): object[] {
  return [17, 25, 33, 40].flatMap((column) =>
    [2, 10, 18].map((row) => {
      const [x, y] = [column + dice.roll(2), row + dice.roll(4)];
      const material = ["crates", "sandbags", "steel"][dice.roll(3) - 1];
      return { x1: x, y1: y, x2: x, y2: y + 1 + dice.roll(2), thickness: 0.8, height: WAIST, material };
    }),
  );
}

/** The raiders start behind a broken wall in the west, and the defenders behind sandbags in the east, with cover between. */
export function stageRaid({ objective, readiness, sideNames, raiders, defenders }: Staging, dice: Dice): FightState {
  const west = drawUp(raiders, RAIDERS, 8.5, -2);
  const east = drawUp(defenders, DEFENDERS, 47.5, 2);
  const walls = [...parapets(west, 0.8, "concrete"), ...parapets(east, -0.8, "sandbags")];
  const terminal = { id: "terminal", kind: "terminal", side: DEFENDERS, x: WIDTH - 3.5, y: HEIGHT / 2 + 0.5 };
  const goals = {
    sabotage: { kind: "hack", target: terminal.id },
    assassinate: { kind: "kill", target: defenders.at(-1)!.id },
    ambush: {},
    seize: {},
  };
  return fightSchema.parse({
    map: {
      width: WIDTH,
      height: HEIGHT,
      cover: [...walls, ...scatteredCover(dice)].map((cover, index) => ({ ...cover, id: `cover${index}` })),
      devices: objective === "sabotage" ? [terminal] : [],
    },
    sides: [
      { name: sideNames[RAIDERS], party: true, goal: goals[objective] },
      { name: sideNames[DEFENDERS], readiness },
    ],
    fighters: [...west, ...east],
  });
}
