import { CONST } from "../core/constants.ts";
import { game, generation } from "../core/state.ts";
import { StringField } from "../data/fields.ts";
import { flag, group, number, object, oneOf, stored, text, texture } from "./schema-parts.ts";

const bar = (attribute?: string) =>
  group({ attribute: new StringField({ required: true, nullable: true, blank: false, initial: attribute || null }) });

/** What a token shares with an actor's prototype token. */
export const tokenSchema = () => ({
  name: text(),
  displayName: oneOf(0, CONST.TOKEN_DISPLAY_MODES),
  actorLink: flag(),
  width: number(1, { positive: true }),
  height: number(1, { positive: true }),
  texture: texture(CONST.DEFAULT_TOKEN),
  lockRotation: flag(),
  rotation: number(0),
  alpha: number(1, { min: 0, max: 1 }),
  disposition: oneOf(CONST.TOKEN_DISPOSITIONS.HOSTILE, CONST.TOKEN_DISPOSITIONS),
  displayBars: oneOf(0, CONST.TOKEN_DISPLAY_MODES),
  bar1: bar(game.system.primaryTokenAttribute),
  bar2: bar(game.system.secondaryTokenAttribute),
  sight: object({ enabled: false }),
  flags: object(),
  ...stored("light detectionModes occludable ring turnMarker movementAction"),
  ...(generation >= 14 && stored("depth")),
});
