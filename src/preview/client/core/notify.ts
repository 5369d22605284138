import { escapeHTML } from "./utils.ts";

declare const ui: { notifications?: { error(html: string, options: object): void } };

/** Looks the interface up when it is needed, since the interface is built on the documents. */
export function notifyError(text: string): void {
  ui.notifications?.error(escapeHTML(text), { console: false });
}
