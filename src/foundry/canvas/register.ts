import { forceOfToken, hexMapOf, sceneOf } from "../campaign/hex-scene.ts";
import { habits } from "../campaign/orders.ts";
import { onWarChange, seesAll, visibleWar } from "../campaign/war-store.ts";
import { showingRefusal } from "../words.ts";
import { onMapClick } from "./map-clicks.ts";
import type { MapOverlay } from "./map-overlay.ts";
import { mapState } from "./map-state.ts";
import { addSceneTools, clickMap } from "./scene-tools.ts";
import { turnDragsIntoOrders } from "./token-orders.ts";

/** Foundry remembers the view of a Scene that has been seen before. */
const entered = new WeakSet<object>();
let overlay: MapOverlay | undefined;
let drawing = 0;
let stopListening: (() => void) | undefined;
/** What the tools were last made for. */
let toolsKey = "";

function onClick(point: { x: number; y: number }, isDouble: boolean): void {
  const isOnToken = canvas.tokens?.hover != null;
  void showingRefusal(() => clickMap(point, isDouble && !isOnToken));
}

function refreshTools(): void {
  const map = hexMapOf(canvas?.scene);
  const key = map ? `${map.location} ${seesAll()}` : "";
  if (key !== toolsKey) void ui.controls?.render({ reset: true });
  toolsKey = key;
}

function leaveScene(): void {
  drawing++;
  overlay?.destroy();
  overlay = undefined;
  stopListening?.();
}

async function enterScene(): Promise<void> {
  leaveScene();
  refreshTools();
  const [scene, started] = [canvas.scene, drawing];
  const map = hexMapOf(scene);
  if (!scene || !map) return;
  const { MapOverlay } = await import("./map-overlay.ts");
  if (started !== drawing) return;
  overlay = new MapOverlay(scene, map.location);
  if (!entered.has(scene)) overlay.bringIntoView();
  entered.add(scene);
  overlay.paintView();
  stopListening = onMapClick(onClick);
}

/** The user who gave the order goes down with a Force that lands, and back up with one that lifts off. */
function followOrderedForce(): void {
  const isFollowed = (token: TokenDocument.Implementation): boolean =>
    habits.force !== undefined &&
    forceOfToken(token) === habits.force &&
    hexMapOf(token.parent)?.location !== undefined;
  Hooks.on("createToken", (token) => {
    if (isFollowed(token) && hexMapOf(canvas.scene) && canvas.scene !== token.parent) void token.parent?.view();
  });
  Hooks.on("deleteToken", (token) => {
    if (isFollowed(token) && canvas.scene === token.parent) void sceneOf(undefined)?.view();
  });
}

/** Foundry shows a referee every hidden token, and every player the Crusaders', whoever he plays. */
function hideFromPlayersView(token: Token.Implementation): void {
  const force = forceOfToken(token.document);
  if (!force || visibleWar()?.forces.some(({ id }) => id === force)) return;
  token.visible = false;
  if (token.mesh) token.mesh.visible = false;
}

export function registerHexScenes(): void {
  Hooks.on("canvasReady", () => void enterScene());
  Hooks.on("canvasPan", () => overlay?.paintView());
  Hooks.on("canvasTearDown", leaveScene);
  Hooks.on("getSceneControlButtons", addSceneTools);
  Hooks.on("refreshToken", hideFromPlayersView);
  turnDragsIntoOrders();
  followOrderedForce();
  mapState.makeRoom = (covered) => overlay?.bringIntoView(covered);
  mapState.onSketch = () => overlay?.drawRoutes();
  onWarChange(() => {
    refreshTools();
    if (!overlay) return;
    overlay.draw();
    overlay.paintView();
    for (const token of canvas.tokens?.placeables ?? []) token.renderFlags.set({ refreshVisibility: true });
  });
}
