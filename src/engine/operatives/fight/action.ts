import * as z from "zod";
import { FIRE_MODES } from "../attack/situation.ts";
import { REGIONS, STANCES } from "../body/regions.ts";
import { TREATMENTS } from "../kit/items.ts";

export const MOVING_PACES = ["walk", "run", "sprint"] as const;
export type MovingPace = (typeof MOVING_PACES)[number];

/** All but `eyes` need the gear of that use. */
export const SENSORS = ["eyes", "optics", "thermal", "motionSensor", "emSensor", "drone"] as const;
export type Sensor = (typeof SENSORS)[number];

export const REACTIONS = ["crouch", "prone", "sidestep", "shield"] as const;
export type Reaction = (typeof REACTIONS)[number];

export const pointSchema = z.object({ x: z.number(), y: z.number() });
const id = z.string();
/** Left out, it is the weapon in hand. */
const weapon = id.optional();
const aim = z.union([z.enum(REGIONS), pointSchema]).optional();
const of = <const Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({ kind: z.literal(kind), ...shape });

export const actionSchema = z.discriminatedUnion("kind", [
  /** With `partly`, it goes as far as the turn allows. */
  of("move", { to: pointSchema, pace: z.enum(MOVING_PACES), partly: z.boolean().optional() }),
  of("posture", { stance: z.enum(STANCES) }),
  of("takeCover", {}),
  of("face", { to: pointSchema }),
  of("hide", {}),
  /** A shot waits for a move to end if there is time, unless it is fired `onTheMove`. */
  of("shoot", {
    target: id,
    mode: z.enum(FIRE_MODES),
    weapon,
    aim,
    onTheMove: z.boolean().optional(),
    modifier: z.number().min(0.05).max(20).optional(),
  }),
  of("melee", { target: id, weapon, aim }),
  of("suppress", { to: pointSchema }),
  of("overwatch", { to: pointSchema.optional() }),
  /** Anything with a blast, whether thrown or launched. */
  of("throw", { to: pointSchema, weapon: id }),
  of("reload", { weapon }),
  of("swap", { weapon: id }),
  of("shield", { raised: z.boolean() }),
  of("dropPack", {}),
  of("treat", { patient: id, treatment: z.enum(TREATMENTS), wound: id.optional() }),
  of("rally", {}),
  of("callOut", {}),
  of("scan", { sensor: z.enum(SENSORS) }),
  of("flare", { to: pointSchema }),
  of("decoy", { to: pointSchema }),
  of("jam", {}),
  of("door", { cover: id, open: z.boolean() }),
  of("pickLock", { cover: id }),
  /** With a breaching charge it opens any cover. Without one it forces a door. */
  of("breach", { cover: id, weapon }),
  of("disarm", { device: id }),
  of("hack", { device: id }),
  of("hackDrone", { target: id }),
  of("surrender", {}),
  of("leave", {}),
]);
export type Action = z.infer<typeof actionSchema>;
export type ActionKind = Action["kind"];
export type ActionOf<Kind extends ActionKind> = Extract<Action, { kind: Kind }>;
export const ACTION_KINDS = actionSchema.options.map(({ shape }) => shape.kind.value) as [ActionKind, ...ActionKind[]];
