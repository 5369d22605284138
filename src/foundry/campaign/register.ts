import { refreshWindows } from "../apps/bmd-window.ts";
import { undoByAppending } from "./append.ts";
import { followWarJournal, onWarChange } from "./war-store.ts";

export function registerCampaign(): void {
  followWarJournal();
  undoByAppending();
  onWarChange(refreshWindows);
}
