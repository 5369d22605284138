import type { Parts } from "../compat.ts";
import { PanelWindow } from "../war/panel-window.ts";
import { TABLES_PANEL } from "./tables-panel.ts";

/** The war room's Tables tab by itself, for a world that has no sector yet. */
export class JoinWindow extends PanelWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    id: "bmd-join-war",
    classes: ["bmd-live"],
    window: { title: "BMD.Shared.joinWar", icon: "fa-solid fa-people-group" },
    position: { width: 680, height: 560 },
  };

  static override PARTS: Parts = {
    tables: { template: TABLES_PANEL.template, templates: TABLES_PANEL.templates ?? [], scrollable: [""] },
  };

  protected view(): object | Promise<object> {
    return TABLES_PANEL.context();
  }

  protected shownPanel() {
    return TABLES_PANEL;
  }
}
