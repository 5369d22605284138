import { findRecord } from "../ledger/ledger.ts";
import { mountCard } from "./draw-card.ts";

export class BmdChatMessage extends ChatMessage {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    if (content && this.id && findRecord(this.id)) await mountCard(content, this.id, !this.isContentVisible);
    return html;
  }
}
