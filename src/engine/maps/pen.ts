import type { Star } from "../sector/sector.ts";

const STAR_COLOURS: Record<Star, string> = {
  Yellow: "#ffd75e",
  Orange: "#ffa14f",
  Red: "#ff6b57",
  White: "#eef2ff",
  Blue: "#7db8ff",
  Pulsar: "#d3a6ff",
};

/** For screens. */
export const NIGHT = {
  paper: "#0b1017",
  hex: "#111924",
  rule: "#2b3848",
  ink: "#eef1f4",
  muted: "#9aa8b8",
  accent: "#f0a23c",
  route: "#8fe3ff",
  anomaly: "#5cb2ff",
  uncharted: "#2a1d47",
  hatch: "#5a438f",
  /** The edge of a star or a world. */
  rim: "#0b1017",
  stars: STAR_COLOURS,
  /** From SecLevel 0 to 10. */
  heat: "#14222b #1d3a3f #3a5140 #695c2e #85592a #984e28 #a33f28 #a52d2d #9a1f3c #851650 #6a1263".split(" "),
  ground: { Barren: "#8d8577", Microbial: "#7f9a94", Flora: "#5fa05a", Fauna: "#4a9a86", Megafauna: "#3d8248" },
  factions: {
    crusaders: "#f0b542",
    independents: "#a9cf7a",
    collaborators: "#c9ab94",
    yazimfa: "#55c9c4",
    dhross: "#ff8f80",
    vessamar: "#86b4ff",
    council: "#c9a0f5",
    garm: "#f59ac4",
  },
};

export type Palette = typeof NIGHT;

/** For paper: it spares ink, and its heat darkens steadily, so that it reads in greyscale. */
export const PRINT: Palette = {
  ...NIGHT,
  paper: "#fffefb",
  hex: "#fbf9f2",
  rule: "#bdb9ac",
  ink: "#1b2128",
  muted: "#59626c",
  accent: "#c96a00",
  route: "#0b57a4",
  anomaly: "#1668c4",
  uncharted: "#e9e0f6",
  hatch: "#b39ddb",
  rim: "#1b2128",
  heat: "#f7f8f2 #f5efcf #f8e3ad #f9d28e #f8be78 #f5a86b #f09266 #e97f69 #de7073 #d46c88 #c56fa3".split(" "),
  factions: {
    crusaders: "#855400",
    independents: "#456818",
    collaborators: "#73553f",
    yazimfa: "#086763",
    dhross: "#a82716",
    vessamar: "#2456ad",
    council: "#6f37b0",
    garm: "#a02461",
  },
};

export const LAYERS = ["coordinates", "heat", "centers", "owners"] as const;
export type Layers = Record<(typeof LAYERS)[number], boolean>;
export const ALL_LAYERS: Layers = { coordinates: true, heat: true, centers: true, owners: true };

/** The words for a key under `BMD.`. */
export type Words = (key: string, data?: Record<string, string | number>) => string;

export interface Pen {
  palette: Palette;
  layers: Layers;
  words: Words;
  /** With a heading and a border, as a sheet by itself. */
  isFramed: boolean;
}
