import { isSame } from "../../engine/changes/changes.ts";
import { drawLocation } from "../../engine/maps/location-map.ts";
import { orderMarks, type MapId } from "../../engine/maps/marks.ts";
import { drawSector } from "../../engine/maps/sector-map.ts";
import { findKnown } from "../../engine/war/discovery.ts";
import { cellOf } from "../campaign/hex-scene.ts";
import { visibleWar } from "../campaign/war-store.ts";
import { mapState, screenPen } from "./map-state.ts";
import { paintShapes } from "./pixi-shapes.ts";

/** The map that this user knows, on the canvas and under the tokens. Routes are a layer of their own, so that they redraw alone. */
export class MapOverlay {
  readonly #root = new PIXI.Container();
  readonly #ground = this.#root.addChild(new PIXI.Container());
  readonly #routes = this.#root.addChild(new PIXI.Container());
  readonly #map: MapId;
  #drawnFrom: unknown = null;

  constructor(scene: Scene.Implementation, map: MapId) {
    this.#map = map;
    const { x, y } = scene.grid.getCenterPoint(cellOf([1, 1]));
    this.#root.name = "bmd-hex-map";
    this.#root.eventMode = "none";
    this.#root.position.set(x, y);
    // The primary group sorts by these: above the Scene's background, and below its tiles and tokens.
    canvas.primary?.addChild(Object.assign(this.#root, { elevation: 0, sortLayer: 1, sort: 0 }));
    this.draw();
  }

  draw(): void {
    const sector = visibleWar()?.sector;
    const location = sector && this.#map ? findKnown(sector, this.#map)?.location : undefined;
    const source = { subject: this.#map ? location : sector, ...mapState.layers };
    if (!isSame(source, this.#drawnFrom)) {
      const pen = screenPen(true);
      const drawing = this.#map ? location && drawLocation(location, pen) : sector && drawSector(sector, pen);
      paintShapes(this.#ground, drawing?.shapes ?? []);
      this.#drawnFrom = source;
    }
    this.drawRoutes();
  }

  drawRoutes(): void {
    const { sketch } = mapState;
    const isSketched = sketch !== undefined && sketch.location === this.#map;
    paintShapes(
      this.#routes,
      isSketched ? sketch.shapes : orderMarks(visibleWar()?.forces ?? [], this.#map, screenPen(true)),
    );
  }

  destroy(): void {
    if (!this.#root.destroyed) this.#root.destroy({ children: true });
  }
}
