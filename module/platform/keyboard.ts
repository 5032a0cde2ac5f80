/** Foundry takes keys for the canvas from any control outside a form: arrows move tokens, and Delete removes them. */

/** These close windows, move between them, or are only held down. */
const ALWAYS_FOUNDRYS = /^(Escape|F\d+|Shift|Control|Alt|Meta)$/;

/** Whether the control that has the focus was reached by keyboard. */
let reachedByKey = false;

function noteFocus({ target }: Event): void {
  reachedByKey = (target as Element).matches(":focus-visible");
}

function holdKey(event: KeyboardEvent): void {
  // A click leaves the focus on a button, and then T must still target, and the digits run the hotbar.
  const isShortcut = !reachedByKey && /^\S$/.test(event.key) && !event.ctrlKey && !event.metaKey;
  if (!isShortcut && !ALWAYS_FOUNDRYS.test(event.key)) event.stopPropagation();
}

/** Keeps the keys that are pressed inside this element from reaching the canvas. It is safe to call twice. */
export function keepKeysIn(root: HTMLElement): void {
  root.addEventListener("focusin", noteFocus);
  root.addEventListener("keydown", holdKey);
}

export function registerKeyboard(): void {
  Hooks.on("renderApplicationV2", ({ element }) => {
    if (element.classList.contains("strikeworks")) keepKeysIn(element);
  });
}
