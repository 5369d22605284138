import { targetOf } from "../compat.ts";
import { renderTemplate } from "../templates.ts";
import { showingRefusal } from "../words.ts";
import { isOverruling } from "./overrule.ts";
import { COMMANDS } from "./panel-commands.ts";
import { panelView } from "./panel-view.ts";

interface Mount {
  panel: HTMLElement;
  combat: Combat.Implementation | null | undefined;
  drawings: number;
}

// The tracker can be on screen twice, in the sidebar and popped out.
const mounts = new Map<HTMLElement, Mount>();

/** Draws the panel again, keeping what the user has opened, scrolled and focused. */
async function draw(mount: Mount): Promise<void> {
  const { panel, combat } = mount;
  const drawing = ++mount.drawings;
  const html = await renderTemplate("systems/bmd/templates/battle/panel.hbs", panelView(combat));
  if (drawing !== mount.drawings) return;
  const keyed = (): HTMLElement[] => [...panel.querySelectorAll<HTMLElement>("[data-key]")];
  const before = new Map(keyed().map((part) => [part.dataset.key, { part, scrollTop: part.scrollTop }]));
  const focused = panel.ownerDocument.activeElement;
  const hadFocus = panel.contains(focused);
  panel.innerHTML = html;
  for (const part of keyed()) {
    const old = before.get(part.dataset.key);
    if (old?.part.hasAttribute("open")) part.setAttribute("open", "");
    if (old?.part === focused) part.focus({ preventScroll: true });
  }
  for (const part of keyed()) part.scrollTop = before.get(part.dataset.key)?.scrollTop ?? 0;
  if (hadFocus && !panel.contains(panel.ownerDocument.activeElement))
    panel.querySelector<HTMLElement>("[data-key=heading]")?.focus({ preventScroll: true });
}

async function use(mount: Mount, control: HTMLInputElement): Promise<void> {
  const { panel, combat } = mount;
  const { command = "" } = control.dataset;
  if (command === "setUp") await new (await import("./setup-window.ts")).SetupWindow().render({ force: true });
  else if (combat) {
    // An order is given on what the user saw.
    const { unit: actor = "", target = "", step } = panel.querySelector<HTMLElement>("[data-unit]")?.dataset ?? {};
    const at = { combat: combat.uuid, step: Number(step), overrule: isOverruling() };
    await showingRefusal(() => COMMANDS[command]?.({ combat, at, actor, target, control, panel }));
  }
  await draw(mount);
}

function mountIn(tracker: HTMLElement): Mount {
  const panel = tracker.ownerDocument.createElement("section");
  panel.className = "bmd bmd-battle";
  const mount: Mount = { panel, combat: undefined, drawings: 0 };
  panel.addEventListener("click", (event) => {
    const button = targetOf(event).closest<HTMLInputElement>("button[data-command]");
    // The second click of a double click would fall on the next unit's button.
    if (button && event.detail < 2) void use(mount, button);
  });
  panel.addEventListener("change", (event) => {
    // The tracker would read a change as an edit of a combatant's initiative.
    event.stopPropagation();
    if (targetOf(event).dataset.command) void use(mount, targetOf(event));
  });
  mounts.set(tracker, mount);
  return mount;
}

export async function showPanel(tracker: HTMLElement, combat: Combat.Implementation | null | undefined): Promise<void> {
  const mount = mounts.get(tracker) ?? mountIn(tracker);
  mount.combat = combat;
  if (!tracker.contains(mount.panel)) tracker.querySelector(".combat-tracker")?.before(mount.panel);
  await draw(mount);
}

/** After a change that the tracker does not hear of. */
export function redrawPanels(): void {
  for (const [tracker, mount] of mounts) {
    if (!tracker.isConnected) mounts.delete(tracker);
    else if (mount.combat && game.combats.has(mount.combat.id ?? "")) void draw(mount);
  }
}
