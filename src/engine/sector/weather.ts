import { seededDice } from "../dice/dice.ts";
import { D10 } from "../dice/pool.ts";
import type { Location } from "./location.ts";

export type Weather = "clear" | "rain" | "storm";

/** The lowest faces of a d10 that bring each weather. */
const CLIMATE_FACES = {
  Calm: { rain: 11, storm: 11 },
  Changeable: { rain: 7, storm: 10 },
  Stormy: { rain: 4, storm: 8 },
};

/** It follows from the place and the day alone, so that a plan's hours come true and an undo cannot reroll it. */
export function weatherOn({ id, climate }: Pick<Location, "id" | "climate">, day: number): Weather {
  const face = seededDice(`${id} ${day}`).roll(D10);
  if (face >= CLIMATE_FACES[climate].storm) return "storm";
  return face >= CLIMATE_FACES[climate].rain ? "rain" : "clear";
}
