/** In pixels. A press that travels further is a drag. */
const CLICK_SLACK = 6;

/** Listens for left clicks, at a point of the scene, until the scene is left or the function it gives is called. */
export function onMapClick(listener: (point: { x: number; y: number }, isDouble: boolean) => void): () => void {
  let pressedAt = { x: 0, y: 0 };
  const onPress = ({ global: { x, y } }: PIXI.FederatedPointerEvent): void => {
    pressedAt = { x, y };
  };
  const onTap = (event: PIXI.FederatedPointerEvent): void => {
    const travelled = Math.hypot(event.global.x - pressedAt.x, event.global.y - pressedAt.y);
    if (event.button !== 0 || travelled > CLICK_SLACK || !canvas.stage) return;
    listener(event.getLocalPosition(canvas.stage), event.detail === 2);
  };
  canvas.stage?.on("pointerdowncapture", onPress).on("pointertap", onTap);
  return () => canvas.stage?.off("pointerdowncapture", onPress).off("pointertap", onTap);
}
