// https://foundryvtt.com/api/classes/foundry.helpers.Hooks.html

type Callback = (...args: never[]) => unknown;

interface Listener {
  id: number;
  callback: Callback;
  once: boolean;
}

const REMOVED_HOOKS = ["renderChatMessage", "getChatLogEntryContext"];
const listeners = new Map<string, Listener[]>();
let lastId = 0;

/** Runs a callback without awaiting it or letting its failure stop the caller. */
export function attempt(what: string, callback: () => unknown): unknown {
  const report = (error: unknown): void => console.error(`Error in ${what}:`, error);
  try {
    const result = callback();
    if (result instanceof Promise) result.catch(report);
    return result;
  } catch (error) {
    return report(error);
  }
}

function run(hook: string, listener: Listener, args: unknown[]): unknown {
  if (listener.once) Hooks.off(hook, listener.id);
  return attempt(`the ${hook} hook`, () => listener.callback(...(args as never[])));
}

export const Hooks = {
  get events(): Record<string, readonly Listener[]> {
    return Object.fromEntries(listeners);
  },

  on(hook: string, callback: Callback, { once = false } = {}): number {
    if (REMOVED_HOOKS.includes(hook)) throw new Error(`The ${hook} hook is deprecated.`);
    listeners.set(hook, [...(listeners.get(hook) ?? []), { id: ++lastId, callback, once }]);
    return lastId;
  },

  once(hook: string, callback: Callback): number {
    return Hooks.on(hook, callback, { once: true });
  },

  off(hook: string, which: number | Callback): void {
    const kept = listeners.get(hook)?.filter(({ id, callback }) => id !== which && callback !== which);
    listeners.set(hook, kept ?? []);
  },

  /** Stops at the first listener that returns false. */
  call(hook: string, ...args: unknown[]): boolean {
    return (listeners.get(hook) ?? []).every((listener) => run(hook, listener, args) !== false);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const listener of listeners.get(hook) ?? []) run(hook, listener, args);
    return true;
  },
};
