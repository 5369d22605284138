import type { Hex } from "../../engine/hex/hex.ts";
import { ALL_LAYERS, NIGHT, type Layers, type Pen } from "../../engine/maps/pen.ts";
import type { Shape } from "../../engine/maps/shapes.ts";
import { t } from "../words.ts";

/** A route that is being planned. While there is one, clicks on its map go to it. */
export interface Sketch {
  location: string;
  shapes: Shape[];
  pick(zone: Hex): void;
}

interface MapState {
  layers: Layers;
  sketch?: Sketch | undefined;
  onSketch?: () => void;
  /** Moves the map clear of a window that reaches this far from the screen's left. */
  makeRoom?: (covered: number) => void;
}

/** What this user has chosen to see on hex maps. */
export const mapState: MapState = {
  layers: { ...ALL_LAYERS },
};

export function showSketch(sketch: Sketch | undefined): void {
  mapState.sketch = sketch;
  mapState.onSketch?.();
}

export const screenPen = (isFramed: boolean): Pen => ({ palette: NIGHT, layers: mapState.layers, words: t, isFramed });
