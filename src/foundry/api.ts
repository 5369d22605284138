import { rollPoolText } from "./chat/pool-roll.ts";
import { aim } from "./volley/fire.ts";
import { showingRefusal } from "./words.ts";

/** `game.bmd`, for macros. docs/firefights.md is its contract. */
export const API = {
  fire: aim,
  pool: (text: string): Promise<number | undefined> => showingRefusal(() => rollPoolText(text)),
  selfCheck: async (): Promise<unknown> => (await import("./self-check/check-window.ts")).CheckWindow.open(),
};
