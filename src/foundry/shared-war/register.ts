import { checkMayRecord } from "../../engine/shared-war/hosting.ts";
import { onAppend, warIn } from "../campaign/append.ts";
import { currentWar, seesAll } from "../campaign/war-store.ts";
import { addWarRoomPanel } from "../war/panels.ts";
import { registerHubSetting, savedHub } from "./hub-setting.ts";
import "./requests.ts";

/** Only the active referee's browser writes the log, so only it talks to the hub. */
async function followActiveReferee(): Promise<void> {
  if (savedHub()) (await import("./connection.ts")).resume();
}

export async function openJoinWindow(): Promise<void> {
  await (await import("./join-window.ts")).JoinWindow.open();
}

export function registerSharedWar(): void {
  registerHubSetting();
  onAppend((events, context) => checkMayRecord(warIn(context), events));
  addWarRoomPanel({
    id: "tables",
    label: "Shared.tab",
    order: 80,
    shown: () => seesAll() || currentWar()?.sharing !== undefined,
    load: async () => (await import("./tables-panel.ts")).TABLES_PANEL,
  });
  Hooks.once("ready", () => void followActiveReferee());
  Hooks.on("userConnected", () => void followActiveReferee());
}
