import { action, BmdWindow } from "../apps/bmd-window.ts";
import { type RenderOptions, targetOf } from "../compat.ts";
import { renderTemplate } from "../templates.ts";
import { showingRefusal } from "../words.ts";
import { warRoomPanels } from "./panels.ts";

/** Shows one of the war room's panels at a time, and passes it its commands. */
export abstract class TabbedRoom extends BmdWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    actions: {
      showTab: action(TabbedRoom.#showTab),
      command: action(TabbedRoom.#command),
    },
  };

  #tab = "situation";

  #listing() {
    return warRoomPanels().find(({ id }) => id === this.#tab);
  }

  protected async tabView(): Promise<object> {
    const listing = this.#listing();
    const panel = await listing?.load();
    await foundry.applications.handlebars.loadTemplates(panel?.templates ?? []);
    const rooms = [{ id: "situation", label: "War.tab.situation" }, ...warRoomPanels()];
    return {
      rooms: rooms.map(({ id, label }) => ({ id, label: `BMD.${label}`, isOpen: id === (listing?.id ?? "situation") })),
      panel: panel && (await renderTemplate(panel.template, { rootId: this.id, ...(await panel.context()) })),
    };
  }

  async #run(name: string, element: HTMLElement): Promise<void> {
    const panel = await this.#listing()?.load();
    await showingRefusal(() => panel?.commands?.[name]?.(element, this.element.querySelector("[data-panel]")!));
    await this.render();
  }

  static #showTab(this: TabbedRoom, { dataset: { room = "" } }: HTMLElement): Promise<unknown> {
    this.#tab = room;
    return this.render();
  }

  static #command(this: TabbedRoom, button: HTMLElement): Promise<void> {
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
