/** The one guard against doing a thing twice: by a double click, a held key, or a press while the last is under way. */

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

/** A press that is ignored may be waiting on a question, which that same press has just covered. */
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

/** Keeps repeats from a window's buttons, where they would land on whatever the first press has put there. */
export function ignoreRepeats(window: HTMLElement): void {
  for (const type of ["click", "keydown"]) window.addEventListener(type, ignoreRepeat, { capture: true });
}
