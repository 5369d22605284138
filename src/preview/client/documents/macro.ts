import { game } from "../core/state.ts";
import type { Data } from "../core/utils.ts";
import { StringField } from "../data/fields.ts";
import { ChatMessage } from "./chat-message.ts";
import { ClientDocument } from "./document.ts";
import { author, image, listed, text } from "./schema-parts.ts";

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;

export class Macro extends ClientDocument {
  static override documentName = "Macro";

  static override defineSchema() {
    const type = new StringField({ required: true, choices: ["script", "chat"], initial: "chat" });
    const img = image("icons/svg/dice-target.svg");
    return { ...listed(), type, author: author(), img, scope: text("global"), command: text() };
  }

  declare command: string;

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get canExecute(): boolean {
    return this.testUserPermission(game.user, "LIMITED") && (this.type === "chat" || game.user.can("MACRO_SCRIPT"));
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) return undefined;
    if (this.type === "chat") return ChatMessage.create({ content: this.command });
    const { character } = game.user;
    const names = { speaker: ChatMessage.getSpeaker(), actor: character, token: null, character, scope, ...scope };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).apply(this, Object.values(names));
  }
}
