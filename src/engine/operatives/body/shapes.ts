import type { Body, Facing, Region, Stance, Tissue } from "./regions.ts";

/**
 * A rounded box in centimetres, as the attacker sees it: left, right, bottom, top and corner radius.
 * Each is painted over those before it.
 */
export type Shape = readonly [Region, Tissue, number, number, number, number, number?];

const swapSide = <Name extends string>(name: Name): Name =>
  name.replace(/^(left|right)/, (side) => (side === "left" ? "right" : "left")) as Name;

/** The same parts, seen from behind. */
const flipped = (shapes: readonly Shape[]): Shape[] =>
  shapes.map(([region, tissue, left, right, ...rest]) => [region, tissue, -right, -left, ...rest]);

const otherSide = (shapes: readonly Shape[]): Shape[] =>
  flipped(shapes).map(([region, tissue, ...box]) => [swapSide(region), swapSide(tissue), ...box]);

const paired = (...shapes: Shape[]): Shape[] => [...shapes, ...otherSide(shapes)];

const HUMAN_FRAME: Shape[] = [
  ...paired(
    ["leftFoot", "bone", 3, 17, 0, 12, 4],
    ["leftShin", "muscle", 3, 15, 10, 49, 3],
    ["leftShin", "bone", 7, 11, 10, 45],
    ["leftThigh", "muscle", 1, 18, 45, 84, 5],
    ["leftThigh", "bone", 9, 12, 45, 78],
    ["leftThigh", "artery", 4, 6, 56, 75],
    ["leftHand", "bone", 24, 34, 87, 102, 4],
    ["leftForearm", "muscle", 23, 35, 100, 126, 3],
    ["leftForearm", "bone", 28, 31, 100, 122],
    ["leftUpperArm", "muscle", 20, 35, 122, 142, 4],
    ["leftUpperArm", "muscle", 10, 33, 130, 145, 7],
    ["leftUpperArm", "bone", 26, 29, 122, 141],
    ["leftUpperArm", "artery", 22, 23, 124, 136],
  ),
  ["groin", "muscle", -10, 10, 75, 88, 4],
  ["groin", "bone", -8, 8, 82, 85],
  ["abdomen", "muscle", -18, 18, 85, 116],
  ...paired(["leftThigh", "muscle", 10, 18, 76, 85]),
  ["abdomen", "organ", -12, 12, 92, 110, 4],
  ["chest", "muscle", -20, 20, 110, 145, 3],
  ...paired(["chest", "organ", 3, 15, 115, 138, 4]),
  ["chest", "heart", -3, 7, 122, 133, 4],
  ["neck", "muscle", -6, 6, 145, 159],
  ["neck", "spine", -1, 1, 145, 155],
  ...paired(["neck", "artery", 3, 4, 145, 155]),
  ["head", "bone", -10, 10, 155, 180, 8],
  ["head", "brain", -8, 8, 164, 178, 6],
];

const HUMAN_FRONT: Shape[] = [
  ...HUMAN_FRAME,
  ["eyes", "brain", -7, 7, 166, 170],
  ...paired(["eyes", "leftEye", 1, 7, 166, 170]),
];

const HUMAN_BACK: Shape[] = [
  ...flipped(HUMAN_FRAME),
  ["abdomen", "spine", -2, 2, 85, 110],
  ["chest", "spine", -2, 2, 110, 145],
];

/** Seen from its left, so that it looks to the left. */
const HUMAN_LEFT: Shape[] = [
  ["rightFoot", "bone", -6, 15, 0, 10, 4],
  ["rightShin", "muscle", 4, 15, 8, 50, 3],
  ["rightThigh", "muscle", -2, 14, 45, 82, 5],
  ["leftFoot", "bone", -19, 4, 0, 10, 4],
  ["leftShin", "muscle", -8, 5, 8, 50, 3],
  ["leftShin", "bone", -5, -1, 10, 45],
  ["leftThigh", "muscle", -10, 8, 45, 82, 5],
  ["leftThigh", "bone", -3, 0, 45, 75],
  ["leftThigh", "artery", -6, -5, 56, 75],
  ["groin", "muscle", -11, 14, 75, 90, 4],
  ["abdomen", "muscle", -12, 12, 85, 114, 2],
  ["abdomen", "organ", -8, 6, 92, 110, 3],
  ["abdomen", "spine", 7, 10, 85, 110],
  ["chest", "muscle", -14, 14, 110, 147, 5],
  ["chest", "organ", -10, 7, 115, 138, 3],
  ["chest", "heart", -9, -2, 122, 133, 3],
  ["chest", "spine", 9, 12, 110, 143],
  ["neck", "muscle", -5, 7, 145, 159],
  ["neck", "spine", 2, 4, 145, 155],
  ["neck", "artery", -2, 0, 145, 155],
  ["head", "bone", -12, 10, 155, 180, 8],
  ["head", "brain", -8, 8, 165, 178, 6],
  ["eyes", "leftEye", -12, -8, 166, 170],
  ["leftUpperArm", "muscle", -2, 9, 114, 143, 5],
  ["leftUpperArm", "bone", 2, 5, 118, 140],
  ["leftForearm", "muscle", -24, 6, 111, 120, 4],
  ["leftHand", "bone", -32, -22, 111, 121, 4],
];

const HUMAN_PRONE_FRONT: Shape[] = [
  ["chest", "muscle", -20, 20, 0, 22, 4],
  ...paired(
    ["chest", "organ", 8, 15, 5, 16, 2],
    ["leftUpperArm", "muscle", 18, 33, 4, 22, 6],
    ["leftUpperArm", "bone", 24, 27, 8, 18],
    ["leftForearm", "muscle", 12, 35, 0, 8, 3],
    ["leftHand", "bone", 3, 13, 0, 9, 3],
  ),
  ["neck", "muscle", -6, 6, 9, 16],
  ["neck", "artery", -1, 1, 9, 13],
  ["head", "bone", -10, 10, 13, 38, 8],
  ["head", "brain", -8, 8, 22, 36, 6],
  ["eyes", "brain", -7, 7, 24, 28],
  ...paired(["eyes", "leftEye", 1, 7, 24, 28]),
];

const HUMAN_PRONE_BACK: Shape[] = flipped([
  ["head", "bone", -10, 10, 13, 38, 8],
  ["head", "brain", -8, 8, 22, 36, 6],
  ...paired(["leftUpperArm", "muscle", 16, 33, 2, 22, 6]),
  ["chest", "muscle", -20, 20, 4, 26, 4],
  ["chest", "spine", -2, 2, 20, 24],
  ["groin", "muscle", -10, 10, 0, 20],
  ...paired(["leftThigh", "muscle", 3, 21, 0, 19, 6], ["leftFoot", "bone", 10, 20, 0, 14, 4]),
]);

/** The legs fold most, the trunk leans, and the head keeps its size: 108 cm in all. */
function crouched(shapes: readonly Shape[]): Shape[] {
  const lower = (y: number): number => Math.round(y <= 75 ? y * 0.32 : y <= 145 ? 24 + (y - 75) * 0.7 : y - 72);
  return shapes.map(([region, tissue, left, right, bottom, top, radius = 0]) => {
    const splay = /Thigh|Shin|Foot/.test(region) ? 1.5 : 1;
    return [region, tissue, Math.round(left * splay), Math.round(right * splay), lower(bottom), lower(top), radius];
  });
}

/** Face down with the head to the left. The arms, which stood out in front, fold under the shoulders. */
function lying(shapes: readonly Shape[]): Shape[] {
  return shapes.map(([region, tissue, left, right, bottom, top, radius = 0]) => {
    const floor = Math.max(0, left + 11);
    return [region, tissue, 90 - top, 90 - bottom, floor, Math.max(right + 11, floor + 4), radius];
  });
}

const PREDATOR_FRAME: Shape[] = [
  ...paired(
    ["leftHaunch", "muscle", 14, 40, 30, 82, 12],
    ["leftHaunch", "bone", 28, 38, 0, 42, 4],
    ["leftTalon", "muscle", 20, 62, 104, 120, 7],
    ["leftTalon", "bone", 54, 63, 58, 116, 4],
  ),
  ["abdomen", "muscle", -20, 20, 52, 92, 12],
  ["abdomen", "organ", -10, 10, 60, 80, 6],
  ["chest", "muscle", -30, 30, 80, 132, 18],
  ["chest", "heart", -4, 4, 84, 92, 3],
];

const PREDATOR_FRONT: Shape[] = [
  ...PREDATOR_FRAME,
  ["head", "bone", -14, 14, 106, 150, 12],
  ["head", "brain", -4, 4, 132, 144, 3],
  ...paired(["eyes", "leftEye", 4, 12, 124, 130, 2]),
];

const PREDATOR_BACK: Shape[] = [
  ["head", "bone", -14, 14, 106, 150, 12],
  ["head", "brain", -4, 4, 134, 144, 3],
  ...flipped(PREDATOR_FRAME),
  ["chest", "spine", -2, 2, 94, 128],
  ["tail", "muscle", -7, 7, 14, 68, 6],
];

const PREDATOR_LEFT: Shape[] = [
  ["tail", "muscle", 40, 130, 78, 90, 6],
  ["tail", "bone", 121, 130, 80, 124, 4],
  ["rightHaunch", "bone", 14, 23, 0, 70, 4],
  ["rightTalon", "bone", -74, -66, 54, 100, 4],
  ["rightTalon", "muscle", -74, -40, 90, 100, 4],
  ["abdomen", "muscle", -8, 58, 62, 106, 18],
  ["abdomen", "organ", 6, 24, 72, 92, 6],
  ["chest", "muscle", -58, 10, 74, 132, 24],
  ["chest", "heart", -26, -16, 82, 92, 4],
  ["chest", "spine", -36, -10, 124, 127],
  ["head", "bone", -104, -42, 116, 150, 15],
  ["head", "brain", -68, -54, 132, 144, 5],
  ["eyes", "leftEye", -90, -82, 132, 138, 2],
  ["leftHaunch", "muscle", 26, 54, 38, 90, 13],
  ["leftHaunch", "bone", 42, 52, 0, 50, 4],
  ["leftTalon", "muscle", -46, -32, 60, 108, 7],
  ["leftTalon", "bone", -60, -36, 56, 66, 4],
];

const DRONE_FRAME: Shape[] = [
  ...paired(
    ["leftRotor", "bone", 18, 46, 132, 138],
    ["leftRotor", "bone", 40, 46, 132, 148],
    ["leftRotor", "muscle", 24, 62, 145, 151, 3],
  ),
  ["mount", "bone", -6, 6, 98, 118, 4],
  ["hull", "muscle", -24, 24, 114, 146, 12],
  ...paired(["hull", "organ", 11, 19, 122, 134, 2]),
  ["hull", "brain", -5, 5, 135, 142],
];

const DRONE_FRONT: Shape[] = [...DRONE_FRAME, ...paired(["sensor", "leftEye", 0, 8, 122, 130, 3])];

const squashed = (shapes: readonly Shape[], share: number): Shape[] =>
  shapes.map(([region, tissue, left, right, bottom, top, radius = 0]) => [
    region,
    tissue,
    left,
    right,
    Math.floor(bottom * share),
    Math.ceil(top * share),
    radius,
  ]);

const lowered = (shapes: readonly Shape[], drop: number): Shape[] =>
  shapes.map(([region, tissue, left, right, bottom, top, radius = 0]) => [
    region,
    tissue,
    left,
    right,
    bottom - drop,
    top - drop,
    radius,
  ]);

function seenFrom(facing: Facing, front: Shape[], back: Shape[], left: Shape[]): Shape[] {
  return { front, back, left, right: otherSide(left) }[facing];
}

export function shapesOf(body: Body, stance: Stance, facing: Facing): Shape[] {
  if (body === "drone") {
    const drop = { standing: 0, crouched: 50, prone: 98 }[stance];
    return lowered(seenFrom(facing, DRONE_FRONT, flipped(DRONE_FRAME), DRONE_FRAME), drop);
  }
  if (body === "predator") {
    const share = { standing: 1, crouched: 0.7, prone: 0.45 }[stance];
    return squashed(seenFrom(facing, PREDATOR_FRONT, PREDATOR_BACK, PREDATOR_LEFT), share);
  }
  if (stance === "prone") return seenFrom(facing, HUMAN_PRONE_FRONT, HUMAN_PRONE_BACK, lying(HUMAN_LEFT));
  const upright = seenFrom(facing, HUMAN_FRONT, HUMAN_BACK, HUMAN_LEFT);
  return stance === "crouched" ? crouched(upright) : upright;
}
