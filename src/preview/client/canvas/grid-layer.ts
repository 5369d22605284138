import type * as Pixi from "pixi.js";
import type { Scene } from "../applications/world.ts";
import type { BaseGrid, Point } from "../grid/base-grid.ts";
import { CanvasLayer, graphicsIn } from "./layer.ts";
import { colorOf, PIXI } from "./stage.ts";

interface Highlight extends Point {
  color?: number | string;
  border?: number | string;
  alpha?: number;
  shape?: Pixi.IShape;
}

export class GridLayer extends CanvasLayer {
  highlightLayers: Record<string, Pixi.Graphics> = {};
  #grid: BaseGrid | undefined;

  drawLines({ grid, dimensions: { width, height } }: Scene): void {
    this.#grid = grid;
    this.highlightLayers = {};
    const lines = graphicsIn(this).lineStyle({
      width: 1,
      native: true,
      color: colorOf(grid.color, "#000000"),
      alpha: grid.alpha,
    });
    if (grid.isSquare) {
      for (let x = 0; x <= width; x += grid.size) lines.moveTo(x, 0).lineTo(x, height);
      for (let y = 0; y <= height; y += grid.size) lines.moveTo(0, y).lineTo(width, y);
    }
    if (!grid.isHexagonal || grid.alpha === 0) return;
    const last = grid.getOffset({ x: width - 1, y: height - 1 });
    for (let i = 0; i <= last.i; i++) {
      for (let j = 0; j <= last.j; j++) lines.drawPolygon(grid.getVertices({ i, j }));
    }
  }

  addHighlightLayer(name: string): Pixi.Graphics {
    return (this.highlightLayers[name] ??= this.addChild(new PIXI.Graphics()));
  }

  getHighlightLayer(name: string): Pixi.Graphics | undefined {
    return this.highlightLayers[name];
  }

  clearHighlightLayer(name: string): void {
    this.highlightLayers[name]?.clear();
  }

  destroyHighlightLayer(name: string): void {
    this.highlightLayers[name]?.destroy();
    delete this.highlightLayers[name];
  }

  highlightPosition(name: string, { x, y, color = 0x33bbff, border, alpha = 0.25, shape }: Highlight): void {
    const [layer, grid] = [this.highlightLayers[name], this.#grid];
    if (!layer || !grid) return;
    const cell = shape ?? new PIXI.Polygon(grid.getVertices({ x: x + grid.sizeX / 2, y: y + grid.sizeY / 2 }));
    layer
      .lineStyle(border === undefined ? 0 : 2, border)
      .beginFill(color, alpha)
      .drawShape(cell)
      .endFill();
  }
}
