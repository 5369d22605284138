import { disclose } from "../disclosure.ts";
import { currentRules } from "../settings.ts";
import { t } from "../words.ts";
import { isOperative, operativeOf } from "./actors.ts";
import { conditionsOf } from "./conditions.ts";
import { CREW, operativeToken } from "./token-source.ts";

const { getProperty, hasProperty, mergeObject } = foundry.utils;

export const DEFAULT_PORTRAIT = "systems/bmd/assets/abeceus/trooper.svg";
/** Any more would cover the next token, so the rest show under the pointer. */
const MOST_LABELS = 2;

/** Fills in only what the creator left out. A blank operative joins the crew. */
function setDefaults(actor: Actor.Implementation, given: object): void {
  if (!isOperative(actor)) return;
  const img = actor.img === Actor.DEFAULT_ICON || !actor.img ? DEFAULT_PORTRAIT : actor.img;
  const { side, scouted } = hasProperty(given, "system.side") ? operativeOf(actor) : { side: CREW, scouted: true };
  const token = operativeToken({ name: actor.name, img, system: { side, scouted } }, true, t("Unit.contact"));
  const defaults: object = {
    img,
    system: { side, scouted },
    prototypeToken: mergeObject(token, getProperty(given, "prototypeToken") ?? {}),
  };
  actor.updateSource(defaults);
}

const labels = new WeakMap<Token.Implementation, PIXI.Text>();

/** Drawn for each viewer from the operative's own data, so an undo has no effect documents to put back. */
function showConditions(token: Token.Implementation): void {
  if (!isOperative(token.actor)) return;
  const { known } = disclose(token.actor);
  const shown = conditionsOf(operativeOf(token.actor), currentRules()).filter(({ isPlain }) => isPlain || known);
  const lines = shown.slice(0, token.hover ? undefined : MOST_LABELS).map(({ label }) => label);
  const more = shown.length > lines.length ? ` +${shown.length - lines.length}` : "";
  let label = labels.get(token);
  if (!label || label.destroyed) {
    if (lines.length === 0) return;
    const fontSize = Math.max(16, (canvas.scene?.grid.size ?? 0) * 0.2);
    const style = {
      fontFamily: "sans-serif",
      fontSize,
      fontWeight: "bold",
      stroke: "#10141a",
      strokeThickness: fontSize / 4,
      align: "center",
    } as const;
    label = new PIXI.Text("", style);
    label.anchor.set(0.5, 1);
    labels.set(token, label);
  }
  if (label.parent !== token) token.addChild(label);
  label.text = lines.join("\n") + more;
  label.style.fill = shown.some(({ isHarm }) => isHarm) ? "#ffb4a8" : "#f4f1e8";
  label.position.set(token.w / 2, -2);
}

export function registerOperativeTokens(): void {
  Hooks.on("preCreateActor", (actor, given) => setDefaults(actor, given));
  Hooks.on("refreshToken", showConditions);
  Hooks.on("updateActor", (actor) => {
    if (!isOperative(actor)) return;
    for (const token of canvas.tokens?.placeables ?? [])
      if (token.document.actorId === actor.id) token.renderFlags.set({ refreshBars: true });
  });
}
