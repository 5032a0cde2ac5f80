import { Idiomorph } from "idiomorph";

/** Foundry's rich text editor draws its own insides, so it cannot be morphed. */
const EDITOR = "prose-mirror";

/**
 * Idiomorph recognises an element by its `id`, which must be unique on the page. A template only says which row is
 * which with `data-key`, so each such element gets an id made of its own key and those of the rows around it.
 */
function giveIds(parent: Element, scope: string, taken = new Set<string>()): void {
  for (const element of parent.children) {
    const key = element.getAttribute("data-key");
    if (key !== null) {
      let id = `${scope}/${encodeURIComponent(key)}`;
      while (taken.has(id)) id += "+";
      taken.add((element.id = id));
    }
    giveIds(element, key === null ? scope : element.id, taken);
  }
}

/** Replaces each rich text editor whose text has changed, unless it is in use. */
function replaceEditors(shown: Element, fresh: Element, existing: ReadonlySet<Element>): void {
  const editors = shown.querySelectorAll(EDITOR);
  for (const [index, wanted] of fresh.querySelectorAll(EDITOR).entries()) {
    const editor = editors[index];
    if (!editor || editor.matches(":focus-within, .active, [open]")) continue;
    const changed = editor.getAttribute("data-source") !== wanted.getAttribute("data-source");
    // Idiomorph adds an element by cloning it, and a clone of an editor may have lost its `value`.
    if (changed || !existing.has(editor)) editor.replaceWith(wanted);
  }
}

function morph(shown: Element, fresh: Element): void {
  const input = shown.querySelector<HTMLInputElement>("input:focus");
  const halfTyped = input?.value === input?.defaultValue ? null : input;
  const editors = new Set(shown.querySelectorAll(EDITOR));
  const callbacks = {
    // Whether a row is unfolded, and what is being typed or searched for, are up to the user.
    beforeAttributeUpdated: (name: string, element: Element): boolean =>
      name === "value" ? element !== halfTyped && !element.matches("[type=search]") : name !== "open",
    beforeNodeMorphed: (element: Element): boolean => !editors.has(element),
  };
  void Idiomorph.morph(shown, fresh, { callbacks });
  replaceEditors(shown, fresh, editors);
}

/**
 * Brings the parts already on show into line with newly rendered ones, and returns those not yet shown.
 * Replacing a part instead would lose half-typed text, focus, scroll, unfolded rows and any click under way.
 */
export function patchParts(
  rendered: Record<string, HTMLElement>,
  content: HTMLElement,
  windowId: string,
): Record<string, HTMLElement> {
  const focused = content.querySelector<HTMLElement>(":focus");
  const unshown = Object.entries(rendered).filter(([id, fresh]) => {
    giveIds(fresh, `${windowId}/${id}`);
    const shown = content.querySelector(`[data-application-part="${id}"]`);
    if (shown) morph(shown, fresh);
    return !shown;
  });
  // An element that is moved loses the focus, so it is given back. If it was removed, `data-focus-heir` takes it.
  const nextFocus = focused?.isConnected === false ? content.querySelector<HTMLElement>("[data-focus-heir]") : focused;
  if (nextFocus && !nextFocus.matches(":focus")) nextFocus.focus({ preventScroll: true });
  return Object.fromEntries(unshown);
}
