// https://foundryvtt.com/api/classes/foundry.helpers.interaction.ClientKeybindings.html
import { strict } from "./strict.ts";

const MODIFIERS = { Shift: "shiftKey", Control: "ctrlKey", Alt: "altKey" } as const;

interface Binding {
  readonly key: string;
  readonly modifiers?: readonly (keyof typeof MODIFIERS)[];
}

/** https://foundryvtt.com/api/interfaces/foundry.types.KeybindingActionConfig.html */
interface KeybindingConfig {
  readonly name: string;
  readonly editable?: readonly Binding[];
  readonly restricted?: boolean;
  readonly repeat?: boolean;
  onDown?(context: { event: KeyboardEvent }): boolean | void;
}

const actions = new Map<string, KeybindingConfig>();
let isClosed = false;

/** The table has no Configure Controls, so every action keeps the keys that it is registered with. */
export const keybindings = strict("game.keybindings", {
  register(namespace: string, action: string, config: KeybindingConfig): void {
    if (isClosed) throw new Error("A keybinding cannot be registered after the init hook.");
    actions.set(`${namespace}.${action}`, config);
  },
});

export function closeKeybindings(): void {
  isClosed = true;
}

function isPressed({ key, modifiers = [] }: Binding, event: KeyboardEvent): boolean {
  const wanted: readonly string[] = modifiers;
  return event.code === key && Object.entries(MODIFIERS).every(([name, flag]) => event[flag] === wanted.includes(name));
}

export function runKeybindings(event: KeyboardEvent, isGM: boolean): void {
  for (const action of actions.values()) {
    const { editable = [], restricted, repeat } = action;
    if ((restricted && !isGM) || (event.repeat && !repeat)) continue;
    if (editable.some((binding) => isPressed(binding, event)) && action.onDown?.({ event }))
      return event.preventDefault();
  }
}
