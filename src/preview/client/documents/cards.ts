import { ClientDocument } from "./document.ts";
import { basics, embedded, listed, name, typed } from "./schema-parts.ts";

// The table plays no cards. These exist because systems subclass them as they load.

export class Cards extends ClientDocument {
  static override documentName = "Cards";

  static override defineSchema() {
    return { ...listed(), ...typed("Cards"), cards: embedded("Card") };
  }
}

export class Card extends ClientDocument {
  static override documentName = "Card";

  static override defineSchema() {
    return { ...basics(), ...typed("Card", "base"), name: name() };
  }
}
