import { game } from "./state.ts";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface KeyAction {
  editable?: Binding[];
  uneditable?: Binding[];
  restricted?: boolean;
  onDown?: (context: object) => unknown;
  onUp?: (context: object) => unknown;
}

const bindingsOf = ({ editable = [], uneditable = [] }: KeyAction): Binding[] => [...uneditable, ...editable];

export class Keybindings {
  readonly actions = new Map<string, KeyAction>();

  constructor() {
    // Capturing lets a system's binding claim a key before the table's own.
    for (const type of ["keydown", "keyup"] as const) addEventListener(type, (event) => this.#dispatch(event), true);
  }

  register(namespace: string, name: string, action: KeyAction): void {
    if (game.collections.size > 0) throw new Error("You cannot register a keybinding after the init hook.");
    this.actions.set(`${namespace}.${name}`, action);
  }

  get(namespace: string, name: string): Binding[] {
    return bindingsOf(this.actions.get(`${namespace}.${name}`) ?? {});
  }

  #dispatch(event: KeyboardEvent): void {
    if (!game.ready || event.repeat || document.activeElement?.closest("input, select, textarea, [contenteditable]"))
      return;
    const [isAlt, isControl, isShift] = [event.altKey, event.ctrlKey || event.metaKey, event.shiftKey];
    const held = [isAlt && "Alt", isControl && "Control", isShift && "Shift"].filter(Boolean).join();
    const matches = ({ key, modifiers = [] }: Binding) => key === event.code && modifiers.toSorted().join() === held;
    const context = { event, key: event.code, up: event.type === "keyup", isAlt, isControl, isShift };
    const claims = (action: KeyAction): unknown =>
      (game.user.isGM || !action.restricted) &&
      bindingsOf(action).some(matches) &&
      action[context.up ? "onUp" : "onDown"]?.(context);
    if (this.actions.values().some(claims)) event.preventDefault();
  }
}
