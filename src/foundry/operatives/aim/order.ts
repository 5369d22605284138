import * as z from "zod";
import {
  FIRE_MODES,
  isMelee,
  MATERIALS,
  VISIBILITIES,
  wallOf,
  type Material,
  type Situation,
} from "../../../engine/operatives/attack/situation.ts";
import { FACINGS, REGIONS } from "../../../engine/operatives/body/regions.ts";
import { choice, measure } from "../../../engine/operatives/fields.ts";
import { PACES } from "../../../engine/operatives/health/status.ts";
import type { Weapon } from "../../../engine/operatives/kit/items.ts";
import { flag, text } from "../../../engine/units/fields.ts";
import { actorAt } from "../../models/units.ts";
import { metresBetween } from "../actors.ts";

const coordinate = z.number().min(-100).max(100);

export const attackOrderSchema = z.object({
  attacker: z.string(),
  target: text(),
  weapon: text(),
  scene: text(),
  /** Left out, it is measured between the tokens. */
  range: z.number().min(0).max(100_000).optional(),
  aim: z.union([z.enum(REGIONS), z.object({ x: coordinate, y: coordinate })]).optional(),
  mode: choice(FIRE_MODES),
  facing: choice(FACINGS),
  coverHeight: measure(0, 0, 10),
  material: choice(Object.keys(MATERIALS) as [Material, ...Material[]]),
  pace: choice(PACES),
  targetPace: choice(PACES),
  visibility: choice(VISIBILITIES),
  suppressed: flag(),
  unaware: flag(),
  zeroG: flag(),
  mounted: flag(),
  indirect: flag(),
  modifier: measure(1, 0.01, 100),
});
export type AttackOrder = z.infer<typeof attackOrderSchema>;

const UNMAPPED_RANGE = { melee: 1, thrown: 10, fired: 25 };

/** The one reading of an order, for the aim window and for the referee's client alike. */
export function situationOf(order: AttackOrder, weapon: Weapon): Situation {
  const measured = metresBetween(actorAt(order.attacker), actorAt(order.target), game.scenes.get(order.scene));
  const assumed = Math.min(
    weapon.range,
    UNMAPPED_RANGE[isMelee(weapon) ? "melee" : weapon.thrown ? "thrown" : "fired"],
  );
  return {
    ...order,
    range: order.range ?? measured ?? assumed,
    aim: order.aim,
    screens: order.coverHeight > 0 && !order.indirect ? [wallOf(order.coverHeight, MATERIALS[order.material])] : [],
  };
}
