import type { ApplicationV2 } from "../applications/application.ts";
import type { ChatLog } from "./chat-log.ts";
import type { CombatTracker } from "./combat-tracker.ts";
import type { Hotbar } from "./hotbar.ts";
import { notifications } from "./notifications.ts";
import type { SceneControls } from "./scene-controls.ts";
import type { Sidebar } from "./sidebar.ts";

interface Interface extends Record<
  "scenes" | "actors" | "items" | "journal" | "compendium" | "settings" | "nav" | "players",
  ApplicationV2
> {
  notifications: typeof notifications;
  sidebar: Sidebar;
  chat: ChatLog;
  combat: CombatTracker;
  controls: SceneControls;
  hotbar: Hotbar;
}

/** Filled from `CONFIG.ui` when the screen starts, so that a system can put its own classes in. */
export const ui = { notifications } as Interface;
