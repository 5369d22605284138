import { action, BmdWindow } from "../apps/bmd-window.ts";
import { type Parts, type RenderOptions, targetOf } from "../compat.ts";
import { showingRefusal } from "../words.ts";
import { TABLES_PANEL } from "./tables-panel.ts";

/** The war room's Tables tab by itself, for a world that has no sector yet. */
export class JoinWindow extends BmdWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    id: "bmd-join-war",
    classes: ["bmd-live"],
    window: { title: "BMD.Shared.joinWar", icon: "fa-solid fa-people-group" },
    position: { width: 680, height: 560 },
    actions: { command: action(JoinWindow.#command) },
  };

  static override PARTS: Parts = {
    tables: { template: TABLES_PANEL.template, templates: TABLES_PANEL.templates ?? [], scrollable: [""] },
  };

  protected view(): object | Promise<object> {
    return TABLES_PANEL.context();
  }

  async #run(name: string, element: HTMLElement): Promise<void> {
    await showingRefusal(() => TABLES_PANEL.commands?.[name]?.(element, this.element));
    await this.render();
  }

  static #command(this: JoinWindow, button: HTMLElement): Promise<void> {
    return this.#run(button.dataset.command ?? "", button);
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", (event) => {
      const input = targetOf(event);
      if (input.dataset.control) void this.#run(input.dataset.control, input);
    });
  }
}
