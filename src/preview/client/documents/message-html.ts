import { Hooks } from "../core/hooks.ts";
import { game } from "../core/state.ts";
import { escapeHTML } from "../core/utils.ts";
import type { ChatMessage } from "./chat-message.ts";

const DELETE_BUTTON = `<a class="message-delete" role="button" aria-label="Delete" data-action="deleteMessage">
  <i class="fa-solid fa-trash" inert></i></a>`;

/** A message with rolls shows them, unless its content has markup of its own. */
async function contentOf({ content, rolls, isRoll, isContentVisible }: ChatMessage): Promise<string> {
  if (!isRoll || (isContentVisible && /<\w/.test(content))) return content;
  return (await Promise.all(rolls.map((roll) => roll.render({ isPrivate: !isContentVisible })))).join("");
}

export async function renderMessage(message: ChatMessage): Promise<HTMLElement> {
  const { id, author, whisper, isContentVisible } = message;
  const alias = isContentVisible ? message.alias : (author?.name ?? "");
  const flavor = isContentVisible ? message.flavor : `${escapeHTML(alias)} privately rolled some dice`;
  const recipients = whisper.map((userId) => game.users.get(userId)?.name).join(", ");
  const time = new Date(message.timestamp).toLocaleTimeString("en", { timeStyle: "short" });

  const element = document.createElement("li");
  element.className = "chat-message message flexcol";
  element.classList.toggle("whisper", whisper.length > 0);
  element.classList.toggle("blind", Boolean(message.blind));
  element.dataset.messageId = id;
  element.innerHTML = `<header class="message-header">
      <h4 class="message-sender">${escapeHTML(alias)}</h4>
      <span class="message-metadata"><time class="message-timestamp">${time}</time>${game.user.isGM ? DELETE_BUTTON : ""}</span>
      ${recipients && isContentVisible ? `<span class="whisper-to">To: ${escapeHTML(recipients)}</span>` : ""}
      ${flavor && `<span class="flavor-text">${flavor}</span>`}
    </header>
    <div class="message-content">${await contentOf(message)}</div>`;
  Hooks.callAll("renderChatMessageHTML", message, element, {
    message: message.toObject(),
    user: game.user,
    author,
    alias,
  });
  return element;
}
