import { mountCard } from "../chat/draw-card.ts";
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
  html?: string;
  card?: { thread: string; element: HTMLElement };
}

// The tracker can be on screen twice, in the sidebar and popped out.
const mounts = new Map<HTMLElement, Mount>();

/** The same card as in chat, so that Damage can be allocated without leaving the tracker. */
async function cardFor(mount: Mount, thread: string | undefined): Promise<HTMLElement | undefined> {
  const message = game.messages.get(thread ?? "");
  if (!thread || !message) return undefined;
  if (mount.card?.thread !== thread) {
    const element = mount.panel.ownerDocument.createElement("div");
    mount.card = { thread, element };
    await mountCard(element, thread, !message.isContentVisible);
  }
  return mount.card.element;
}

/** Replaces the panel's content, keeping what the user has opened, typed, scrolled and focused. */
function replaceContent(panel: HTMLElement, html: string, card: HTMLElement | undefined): void {
  const keyed = (): HTMLInputElement[] =>
    [...panel.querySelectorAll<HTMLInputElement>("[data-key]")].filter((part) => !card?.contains(part));
  const before = new Map(keyed().map((part) => [part.dataset.key, { part, scrollTop: part.scrollTop }]));
  const focused = panel.querySelector<HTMLElement>(":focus");
  panel.innerHTML = html;
  if (card) panel.querySelector("[data-card]")?.append(card);
  for (const part of keyed()) {
    const old = before.get(part.dataset.key)?.part;
    if (old?.hasAttribute("open")) part.setAttribute("open", "");
    if (part.dataset.key?.startsWith("inches") && old) part.value = old.value;
  }
  for (const part of keyed()) part.scrollTop = before.get(part.dataset.key)?.scrollTop ?? 0;
  if (!focused) return;
  const partAt = (key: string | undefined): HTMLElement | undefined =>
    keyed().find((part) => part.dataset.key === key && !part.disabled);
  (card?.contains(focused) ? focused : (partAt(focused.dataset.key) ?? partAt("heading")))?.focus({
    preventScroll: true,
  });
}

async function draw(mount: Mount): Promise<void> {
  const drawing = ++mount.drawings;
  const view = panelView(mount.combat);
  const card = await cardFor(mount, view.thread);
  const html = await renderTemplate("systems/bmd/templates/battle/panel.hbs", { ...view, thread: card && view.thread });
  // A needless redraw would close an open list, or swallow a click.
  if (drawing !== mount.drawings || html === mount.html) return;
  mount.html = html;
  replaceContent(mount.panel, html, card);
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
  // A field whose change was refused must go back to what is stored.
  if (control.tagName !== "BUTTON") mount.html = "";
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
    if (!tracker.isConnected) {
      mount.panel.remove();
      mounts.delete(tracker);
    } else if (mount.combat && game.combats.has(mount.combat.id ?? "")) void draw(mount);
  }
}
