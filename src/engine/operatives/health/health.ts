import * as z from "zod";
import { amount, flag, list, text, whole } from "../../units/fields.ts";
import { REGIONS, TISSUES } from "../body/regions.ts";
import { choice, each, measure } from "../fields.ts";
import { DAMAGE_TYPES, FORMS, HAZARDS } from "../kit/items.ts";

// Depth, bleeding and pain are stored as indexes into these, so that they compare and step as numbers.
export const DEPTHS = ["surface", "shallow", "deep", "critical"] as const;
export const [SURFACE, SHALLOW, DEEP, CRITICAL] = [0, 1, 2, 3];
export const BLEEDS = ["none", "minimal", "light", "moderate", "severe", "arterial"] as const;
export const [MINIMAL_BLEED, LIGHT_BLEED, MODERATE_BLEED, SEVERE_BLEED, ARTERIAL_BLEED] = [1, 2, 3, 4, 5];
export const PAINS = ["none", "minor", "moderate", "severe", "overwhelming"] as const;
export const OVERWHELMING = 4;

export const IMPAIRMENTS = ["none", "limp", "arm", "hand", "immobilized", "lost", "torso", "paralysis", "eye"] as const;
export type Impairment = (typeof IMPAIRMENTS)[number];

export const ARMOR_RESULTS = ["full", "penetrates", "partial", "stopped", "deflected"] as const;
export type ArmorResult = (typeof ARMOR_RESULTS)[number];

const FOREVER = 1e12;

export const woundSchema = z.object({
  id: text(),
  region: choice(REGIONS),
  tissue: choice(TISSUES),
  calibre: text(),
  damage: choice(DAMAGE_TYPES),
  form: choice(FORMS),
  armor: choice(ARMOR_RESULTS),
  graze: flag(),
  depth: whole(0, 0, DEPTHS.length - 1),
  fatal: flag(),
  bleeding: whole(0, 0, BLEEDS.length - 1),
  pain: whole(0, 0, PAINS.length - 1),
  impairment: choice(IMPAIRMENTS),
  care: choice(["none", "tourniquet", "dressed", "operated"]),
  /** Seconds, which stand still in a medbay. */
  age: measure(0, 0, FOREVER),
  healed: measure(0, 0, 1),
});
export type Wound = z.infer<typeof woundSchema>;

export const TIMERS = [
  "shaken",
  "dazzled",
  "deafened",
  "concussed",
  "stunned",
  "painStim",
  "calmStim",
  "combatStim",
  "crash",
] as const;

export const SURROUNDINGS = ["safe", "danger", "rest", "medbay"] as const;
export type Surroundings = (typeof SURROUNDINGS)[number];

const DEATHS = ["none", "wound", "bloodLoss", "organFailure", "exposure"] as const;

export const healthSchema = z.object({
  death: choice(DEATHS),
  /** The percentage left. */
  blood: measure(100, 0, 100),
  /** Seconds spent with none. */
  bledOut: measure(0, 0, FOREVER),
  stress: measure(0, 0, 10_000),
  fatigue: measure(0, 0, 100),
  /** Death comes at 100. */
  exposure: measure(0, 0, 100),
  hazard: choice(HAZARDS),
  surroundings: choice(SURROUNDINGS),
  /** Seconds left of each passing effect. Stress does not ebb while `shaken` runs. */
  timers: each(TIMERS, () => measure(0, 0, FOREVER)),
  wounds: list(woundSchema),
  /** Healed wounds. A lost limb or eye keeps its impairment here until it is replaced. */
  scars: list(woundSchema),
  woundsTaken: amount(),
});
