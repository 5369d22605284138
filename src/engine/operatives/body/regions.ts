export const BODIES = ["human", "predator", "drone"] as const;
export type Body = (typeof BODIES)[number];

export const STANCES = ["standing", "crouched", "prone"] as const;
export type Stance = (typeof STANCES)[number];

/** The side of the target that the attacker sees. */
export const FACINGS = ["front", "left", "right", "back"] as const;
export type Facing = (typeof FACINGS)[number];

/** What one plate of armour covers. */
export const ZONES = ["front", "back", "sides", "abdomen", "groin", "head", "face", "neck", "arms", "legs"] as const;
export type Zone = (typeof ZONES)[number];

export const TISSUES = ["muscle", "bone", "artery", "organ", "spine", "heart", "brain", "leftEye", "rightEye"] as const;
export type Tissue = (typeof TISSUES)[number];

export const LIMBS = ["leftArm", "rightArm", "leftLeg", "rightLeg"] as const;
export type Limb = (typeof LIMBS)[number];

interface Anatomy {
  kind: "head" | "torso" | "arm" | "hand" | "leg" | "tail";
  /** `front` turns with the body, into `back` and `sides`. */
  zone: Zone;
  limb: Limb | undefined;
}

const region = (kind: Anatomy["kind"], zone: Zone, limb?: Limb): Anatomy => ({ kind, zone, limb });

export const ANATOMY = {
  chest: region("torso", "front"),
  head: region("head", "head"),
  eyes: region("head", "face"),
  neck: region("torso", "neck"),
  abdomen: region("torso", "abdomen"),
  groin: region("torso", "groin"),
  leftUpperArm: region("arm", "arms", "leftArm"),
  rightUpperArm: region("arm", "arms", "rightArm"),
  leftForearm: region("arm", "arms", "leftArm"),
  rightForearm: region("arm", "arms", "rightArm"),
  leftHand: region("hand", "arms", "leftArm"),
  rightHand: region("hand", "arms", "rightArm"),
  leftThigh: region("leg", "legs", "leftLeg"),
  rightThigh: region("leg", "legs", "rightLeg"),
  leftShin: region("leg", "legs", "leftLeg"),
  rightShin: region("leg", "legs", "rightLeg"),
  leftFoot: region("leg", "legs", "leftLeg"),
  rightFoot: region("leg", "legs", "rightLeg"),
  leftTalon: region("arm", "arms", "leftArm"),
  rightTalon: region("arm", "arms", "rightArm"),
  leftHaunch: region("leg", "legs", "leftLeg"),
  rightHaunch: region("leg", "legs", "rightLeg"),
  tail: region("tail", "back"),
  hull: region("torso", "front"),
  sensor: region("head", "face"),
  mount: region("arm", "arms", "rightArm"),
  leftRotor: region("leg", "legs", "leftLeg"),
  rightRotor: region("leg", "legs", "rightLeg"),
};
export type Region = keyof typeof ANATOMY;
export const REGIONS = Object.keys(ANATOMY) as [Region, ...Region[]];
