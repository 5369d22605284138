import { getDragEventData } from "../applications/drag-drop.ts";
import { Hooks } from "../core/hooks.ts";
import type { Point } from "../grid/base-grid.ts";
import { ui } from "../ui/ui.ts";
import { canvas } from "./canvas.ts";
import { graphicsIn } from "./layer.ts";
import { openCanvasMenu } from "./menus.ts";
import { emptyOut, label, PIXI, stage } from "./stage.ts";
import { moveTokens, placeActor, updateTokens } from "./token-edits.ts";

/** Screen pixels that the pointer must travel before a click becomes a drag. */
const DRAG_THRESHOLD = 5;
const ZOOM_STEP = 1.1;

interface Gesture {
  click?(event: PointerEvent): unknown;
  drag?(to: Point): void;
  drop?(to: Point, event: PointerEvent): unknown;
}

const sketch = new PIXI.Container();
const pointOf = (event: MouseEvent) => canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY });

function drawRuler(from: Point, to: Point): void {
  const grid = canvas.grid!;
  const [start, end] = [grid.getCenterPoint(from), grid.getCenterPoint(to)];
  const { distance } = grid.measurePath([start, end]);
  const unit = 1 / stage.scale.x;
  graphicsIn(sketch)
    .lineStyle(3 * unit, 0xff9829)
    .moveTo(start.x, start.y)
    .lineTo(end.x, end.y)
    .drawCircle(end.x, end.y, 4 * unit);
  sketch
    .addChild(label(`${Number(distance.toFixed(1))} ${grid.units}`, 16 * unit))
    .position.set(end.x, end.y - 22 * unit);
}

function panning(from: Point): Gesture {
  return {
    click: (event) => openCanvasMenu(event, from),
    drag: (to) => canvas.pan({ x: stage.pivot.x + from.x - to.x, y: stage.pivot.y + from.y - to.y }),
  };
}

function drawingWall(from: Point, blocksSight: boolean): Gesture {
  const step = canvas.grid!.size / 2;
  const ends = (to: Point) => [from.x, from.y, to.x, to.y].map((value) => Math.round(Math.round(value / step) * step));
  return {
    drag: (to) => void graphicsIn(sketch).lineStyle(4, 0xf4efb8).drawPolygon(ends(to)),
    drop: (to) =>
      canvas.scene?.createEmbeddedDocuments("Wall", [
        { c: ends(to), ...(!blocksSight && { sight: 0, light: 0, sound: 0 }) },
      ]),
  };
}

function boxSelecting(from: Point, isAdding: boolean): Gesture {
  const box = (to: Point) =>
    new PIXI.Rectangle(
      Math.min(from.x, to.x),
      Math.min(from.y, to.y),
      Math.abs(to.x - from.x),
      Math.abs(to.y - from.y),
    );
  if (!isAdding) canvas.tokens.releaseAll();
  return {
    drag: (to) =>
      void graphicsIn(sketch)
        .lineStyle(2 / stage.scale.x, 0xff9829)
        .drawShape(box(to)),
    drop(to) {
      const inside = canvas.tokens.placeables.filter(
        ({ isVisible, center }) => isVisible && box(to).contains(center.x, center.y),
      );
      for (const token of inside) token.control({ releaseOthers: false });
    },
  };
}

function gestureFor(event: PointerEvent): Gesture {
  const from = pointOf(event);
  const tool = ui.controls.tool?.name;
  const releaseOthers = !event.shiftKey;
  if (event.button !== 0) return panning(from);
  if (canvas.walls.visible) return drawingWall(from, tool === "walls");
  if (tool === "ruler") return { drag: (to) => drawRuler(from, to) };
  const token = canvas.tokens.at(from);
  if (!token) return tool === "select" ? boxSelecting(from, event.shiftKey) : {};
  if (tool === "target") return { click: () => token.setTarget(!token.isTargeted, { releaseOthers }) };
  if (!token.controlled && !token.control({ releaseOthers })) return {};
  return {
    drag: (to) => drawRuler(token.center, { x: token.center.x + to.x - from.x, y: token.center.y + to.y - from.y }),
    drop: (to, { shiftKey }) => moveTokens(canvas.tokens.controlled, { x: to.x - from.x, y: to.y - from.y }, shiftKey),
  };
}

function onWheel(event: WheelEvent): void {
  event.preventDefault();
  const turn = Math.sign(event.deltaY || event.deltaX);
  if (!event.shiftKey && !event.ctrlKey) return canvas.pan({ scale: stage.scale.x / ZOOM_STEP ** turn });
  const degrees = turn * (event.shiftKey ? 45 : 15);
  void updateTokens(canvas.tokens.controlled, ({ document }) => ({
    rotation: (document.rotation + degrees + 360) % 360,
  }));
}

function onDrop(event: DragEvent): void {
  event.preventDefault();
  const data = { ...getDragEventData(event), ...pointOf(event) };
  if (Hooks.call("dropCanvasData", canvas, data, event) && data.type === "Actor" && data.uuid)
    void placeActor(data.uuid, data);
}

export function listenToPointer(view: HTMLCanvasElement): void {
  let held: { gesture: Gesture; down: PointerEvent; isDrag: boolean } | undefined;
  stage.addChild(sketch);
  view.addEventListener("pointerdown", (down) => {
    (document.activeElement as HTMLElement | null)?.blur();
    view.setPointerCapture(down.pointerId);
    if (canvas.ready) held = { gesture: gestureFor(down), down, isDrag: false };
  });
  view.addEventListener("pointermove", (event) => {
    canvas.mousePosition = pointOf(event);
    if (!held) return canvas.tokens.setHover(canvas.tokens.at(canvas.mousePosition));
    held.isDrag ||= Math.hypot(event.clientX - held.down.clientX, event.clientY - held.down.clientY) > DRAG_THRESHOLD;
    emptyOut(sketch);
    if (held.isDrag) held.gesture.drag?.(canvas.mousePosition);
  });
  view.addEventListener("pointerup", (event) => {
    const ended = held;
    held = undefined;
    emptyOut(sketch);
    if (ended?.isDrag) ended.gesture.drop?.(pointOf(event), event);
    else ended?.gesture.click?.(event);
  });
  view.addEventListener("dblclick", (event) => {
    const actor = canvas.tokens.at(pointOf(event))?.actor;
    if (actor?.visible) void actor.sheet?.render({ force: true });
  });
  view.addEventListener("pointerleave", () => canvas.tokens.setHover(undefined));
  view.addEventListener("wheel", onWheel, { passive: false });
  view.addEventListener("drop", onDrop);
  for (const type of ["dragover", "contextmenu"]) view.addEventListener(type, (event) => event.preventDefault());
}
