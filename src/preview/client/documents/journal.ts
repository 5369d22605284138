import { game } from "../core/state.ts";
import { HTMLField } from "../data/fields.ts";
import { ClientDocument } from "./document.ts";
import { basics, embedded, group, listed, name, object, stored, typed, whole } from "./schema-parts.ts";

export class JournalEntry extends ClientDocument {
  static override documentName = "JournalEntry";

  static override defineSchema() {
    return { ...listed(), ...stored("categories"), pages: embedded("JournalEntryPage") };
  }

  override get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }
}

export class JournalEntryPage extends ClientDocument {
  static override documentName = "JournalEntryPage";

  static override defineSchema() {
    return {
      ...basics(),
      ...typed("JournalEntryPage", "text"),
      ...stored("image video src category"),
      name: name(),
      title: object({ show: true, level: 1 }),
      text: group({ content: new HTMLField({ required: false }), format: whole(1), ...stored("markdown") }),
      sort: whole(0),
      ownership: object({ default: -1 }),
      _stats: object(),
    };
  }
}
