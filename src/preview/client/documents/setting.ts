import { game } from "../core/state.ts";
import type { Data } from "../core/utils.ts";
import { JSONField } from "../data/fields.ts";
import { ClientDocument } from "./document.ts";
import { id, name, object } from "./schema-parts.ts";

export class Setting extends ClientDocument {
  static override documentName = "Setting";

  static override defineSchema() {
    return { _id: id(), key: name(), value: new JSONField(), user: id(), _stats: object() };
  }

  declare key: string;

  override _onCreate(_data: Data, options: Data, userId: string): void {
    this._onUpdate({}, options, userId);
  }

  override _onUpdate(_changed: Data, options: Data, userId: string): void {
    if (!this.user || this.user === game.userId) game.settings.announce(this.key, options, userId);
  }
}
