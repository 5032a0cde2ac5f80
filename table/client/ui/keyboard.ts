import { closest } from "../applications/dom.ts";

const TAKES_KEYS = "input, select, textarea, [contenteditable], form button, [data-keyboard-focus=true]";

/** Foundry listens on the window, and its keys act from any button that is not in a form. */
export function bindKeys(handle: (event: KeyboardEvent) => void): void {
  addEventListener("keydown", (event) => {
    if (!closest(event, TAKES_KEYS)) handle(event);
  });
}
