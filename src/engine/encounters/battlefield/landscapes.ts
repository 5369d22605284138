import type { Terrain } from "../../sector/location.ts";

export type Obstruction = "rock" | "trees" | "building";

export interface Landscape {
  /** How many of each there are in 700 square inches. */
  obstructions: Partial<Record<Obstruction, number>>;
  heavy: number;
  light: number;
  /** Its cover is walls and crates, not stones and scrub. */
  isBuilt?: boolean;
  /** It slows those who cross it. */
  isRough?: boolean;
  colours: { ground: string; patch: string; stone: string; scrub: string };
}

const colours = (ground: string, patch: string, stone: string, scrub: string) => ({ ground, patch, stone, scrub });

export const LANDSCAPES: Record<Terrain, Landscape> = {
  Plains: {
    obstructions: { trees: 1, rock: 1 },
    heavy: 2,
    light: 6,
    colours: colours("#55603c", "#616b42", "#73736a", "#7f9450"),
  },
  Desert: {
    obstructions: { rock: 3 },
    heavy: 3,
    light: 5,
    colours: colours("#806a47", "#8d7650", "#7a5540", "#b39b68"),
  },
  Hills: {
    obstructions: { rock: 3, trees: 2 },
    heavy: 5,
    light: 4,
    colours: colours("#525a3e", "#5f6544", "#73706a", "#7c8c52"),
  },
  Mountains: {
    obstructions: { rock: 8 },
    heavy: 7,
    light: 2,
    isRough: true,
    colours: colours("#4f5052", "#5b5c5d", "#77777b", "#76825f"),
  },
  Forest: {
    obstructions: { trees: 8 },
    heavy: 3,
    light: 9,
    colours: colours("#3f4d35", "#4a5639", "#6d7168", "#668a48"),
  },
  Jungle: {
    obstructions: { trees: 11 },
    heavy: 1,
    light: 12,
    isRough: true,
    colours: colours("#33483a", "#3a5540", "#626d63", "#55904f"),
  },
  Swamp: {
    obstructions: { trees: 4 },
    heavy: 1,
    light: 11,
    isRough: true,
    colours: colours("#444b36", "#35494a", "#666b5e", "#7f8a49"),
  },
  Ice: {
    obstructions: { rock: 4 },
    heavy: 4,
    light: 4,
    isRough: true,
    colours: colours("#5a7080", "#667e8e", "#8fb0c2", "#b7c9d3"),
  },
  Craters: {
    obstructions: { rock: 3 },
    heavy: 10,
    light: 2,
    colours: colours("#514d4e", "#444041", "#777172", "#8b8482"),
  },
  Ruins: {
    obstructions: { building: 4, trees: 1 },
    heavy: 9,
    light: 4,
    isBuilt: true,
    colours: colours("#55524a", "#4c5243", "#7b7568", "#8a7350"),
  },
  Urban: {
    obstructions: { building: 8 },
    heavy: 4,
    light: 7,
    isBuilt: true,
    colours: colours("#45494f", "#4d5158", "#6f7783", "#8a7350"),
  },
  Corridors: {
    obstructions: {},
    heavy: 5,
    light: 7,
    isBuilt: true,
    colours: colours("#23272d", "#23272d", "#6f7783", "#8a7350"),
  },
};
