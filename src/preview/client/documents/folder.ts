import { game } from "../core/state.ts";
import { ClientDocument } from "./document.ts";
import { basics, color, name, object, reference, text, whole } from "./schema-parts.ts";

export class Folder extends ClientDocument {
  static override documentName = "Folder";

  static override defineSchema() {
    const order = { folder: reference("Folder"), sorting: text("a"), sort: whole(0) };
    return {
      ...basics(),
      ...order,
      name: name(),
      type: name(),
      description: text(),
      color: color(null),
      _stats: object(),
    };
  }

  get contents(): unknown[] {
    if (this.compendium) return this.compendium.index.filter(({ folder }) => folder === this.id);
    return game.collections.get(this.type)?.filter(({ _source }) => _source.folder === this.id) ?? [];
  }
}
