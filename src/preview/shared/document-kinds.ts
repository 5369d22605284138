/** The name of the collection that holds each kind of document, in the world or in its parent. */
export const COLLECTIONS: Record<string, string> = {
  ActiveEffect: "effects",
  Actor: "actors",
  Card: "cards",
  Cards: "cards",
  ChatMessage: "messages",
  Combat: "combats",
  Combatant: "combatants",
  CombatantGroup: "groups",
  Drawing: "drawings",
  Folder: "folders",
  Item: "items",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
  Macro: "macros",
  Note: "notes",
  Region: "regions",
  Scene: "scenes",
  Setting: "settings",
  Token: "tokens",
  User: "users",
  Wall: "walls",
};

/** In the order they load, so that each finds the documents it refers to. */
export const WORLD_DOCUMENTS = [
  "Setting",
  "User",
  "Folder",
  "Item",
  "Actor",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "Cards",
  "ChatMessage",
];

export const EMBEDDED_DOCUMENTS: Record<string, string[]> = {
  Actor: ["Item", "ActiveEffect"],
  Cards: ["Card"],
  Combat: ["Combatant", "CombatantGroup"],
  Item: ["ActiveEffect"],
  JournalEntry: ["JournalEntryPage"],
  Scene: ["Token", "Wall", "Drawing", "Note", "Region"],
};
