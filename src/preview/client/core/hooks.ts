type Callback = (...args: never[]) => unknown;

interface Listener {
  hook: string;
  id: number;
  fn: Callback;
  once: boolean;
}

const events: Record<string, Listener[]> = {};
let lastId = 0;

/** One listener's failure does not stop the others. */
function run({ hook, id, fn, once }: Listener, args: unknown[]): unknown {
  if (once) Hooks.off(hook, id);
  try {
    return fn(...(args as never[]));
  } catch (error) {
    return Hooks.onError(`the ${hook} hook`, error as Error);
  }
}

export const Hooks = {
  events,

  on(hook: string, fn: Callback, { once = false } = {}): number {
    events[hook] = [...(events[hook] ?? []), { hook, id: ++lastId, fn, once }];
    return lastId;
  },

  once: (hook: string, fn: Callback): number => Hooks.on(hook, fn, { once: true }),

  off(hook: string, which: number | Callback): void {
    events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== which && fn !== which);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const listener of events[hook] ?? []) run(listener, args);
    return true;
  },

  /** Stops at the first listener that returns false. */
  call: (hook: string, ...args: unknown[]): boolean =>
    (events[hook] ?? []).every((listener) => run(listener, args) !== false),

  onError(location: string, error: Error): void {
    console.error(`Error in ${location}: ${error.stack}`);
  },
};
