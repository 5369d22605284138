import { hexMapOf } from "./hex-scene.ts";
import { playedFaction } from "./war-store.ts";

export class BmdScene extends Scene {
  /** A Location has a Scene once Crusaders have landed there, which an enemy faction's player must not learn. */
  override get visible(): boolean {
    return super.visible && !(hexMapOf(this)?.location && playedFaction());
  }
}
