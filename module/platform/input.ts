/**
 * Guards on what a user does in the system's windows: repeated presses, invalid fields, and keys that reach the map.
 */
import { say, type Text } from "../rules/model/text.ts";
import { localize } from "./text.ts";

/** The names of the work that `oneAtATime` is doing. */

const underWay = new Set<string>();

/**
 * Whether an event only continues a gesture: the later clicks of a double one, or a key that is held down.
 * A control that is meant to be pressed over and over says so with `data-repeats`.
 */
export function isRepeat(event: Event | undefined): boolean {
  const { type, detail, repeat, target } = (event ?? {}) as Partial<KeyboardEvent>;
  const continues = type === "click" ? Number(detail) > 1 : repeat === true;
  return continues && !(target as Element).closest?.("[data-repeats]");
}

/** Brings the system's dialogs to the front: a repeated click on a sheet may have covered the one that it opened. */
function raiseQuestions(): void {
  for (const app of foundry.applications.instances.values()) {
    if (app.rendered && app.options.tag === "dialog" && app.options.classes.includes("strikeworks")) app.bringToFront();
  }
}

/** Does some work, unless work of the same name is still under way in this tab. */
export async function oneAtATime<Result>(
  name: string,
  work: () => Result | Promise<Result>,
): Promise<Result | undefined> {
  if (underWay.has(name)) {
    raiseQuestions();
    return undefined;
  }
  underWay.add(name);
  try {
    return await work();
  } finally {
    underWay.delete(name);
  }
}

function ignoreRepeat(event: Event): void {
  const presses = event.type === "click" || (event as KeyboardEvent).key === "Enter";
  // Enter in a field presses a dialog's default button.
  const controls = event.type === "click" ? "button, [role=button]" : "button, [role=button], input, select";
  const control = (event.target as Element).closest(controls);
  if (!presses || !control || !isRepeat(event) || control.closest("prose-mirror, nav")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  raiseQuestions();
}

/** Ignores the second click of a double click, and a held Enter, which would press whatever the first has put there. */
export function ignoreRepeats(window: HTMLElement): void {
  for (const type of ["click", "keydown"]) window.addEventListener(type, ignoreRepeat, { capture: true });
}

/** What is wrong with something typed into a form, in the system's own words. */
export function problemIn(input: HTMLInputElement): Text | null {
  if (input.type !== "number") return input.required && !input.value.trim() ? say("Sheet.Bad.Blank") : null;
  input.setCustomValidity("");
  if (input.validity.valid) return null;
  return say(input.step === "any" ? "Sheet.Bad.Number" : "Sheet.Bad.Whole", { min: input.min, max: input.max });
}

/** Points out the first field that holds something it cannot take, and says whether there was none. */
export function checkInputs(form: HTMLElement): boolean {
  for (const input of form.querySelectorAll("input")) {
    const problem = problemIn(input);
    if (!problem) continue;
    const field = input.dataset.label ?? input.labels?.[0]?.textContent.trim() ?? "";
    input.setCustomValidity(localize(say("Refusal.Field", { field, problem })));
    input.addEventListener("input", () => input.setCustomValidity(""), { once: true });
    return input.reportValidity();
  }
  return true;
}

/** Keeps a dialog open, with all that was typed, until every field is valid. */
export function guardDialog(dialog: HTMLElement): void {
  const check = (event: Event): void => {
    if (!(event.target as Element).closest("[data-action=ok]") || checkInputs(dialog)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  ignoreRepeats(dialog);
  dialog.addEventListener("click", check, { capture: true });
}

/** Keys that always reach Foundry: they close windows, move between them, or are modifiers. */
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

/**
 * Keeps keys that are pressed inside this element from the canvas. Foundry takes them from any control outside a form,
 * so that arrows would move tokens and Delete remove them. It is safe to call twice.
 */
export function keepKeysIn(root: HTMLElement): void {
  root.addEventListener("focusin", noteFocus);
  root.addEventListener("keydown", holdKey);
}

export function registerKeyboard(): void {
  Hooks.on("renderApplicationV2", ({ element }) => {
    if (element.classList.contains("strikeworks")) keepKeysIn(element);
  });
}
