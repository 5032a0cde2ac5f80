/** A row says who it is with `data-key`; anything else is matched by its tag and first class, in order. */
function identityOf(node: Node): string {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const element = node as Element;
  return `${node.nodeName} ${element.getAttribute("data-key") ?? element.classList[0] ?? ""}`;
}

function patchAttributes(shown: Element, fresh: Element): void {
  // Whether a row is unfolded is the reader's affair.
  const isOurs = (name: string): boolean => name !== "open";
  for (const name of shown.getAttributeNames()) {
    if (isOurs(name) && !fresh.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (isOurs(name) && shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
}

function patchInput(shown: HTMLInputElement, fresh: HTMLInputElement): void {
  const halfTyped = shown.type === "search" || (shown.matches(":focus") && shown.value !== shown.defaultValue);
  patchAttributes(shown, fresh);
  if (shown.type === "checkbox") shown.checked = fresh.checked;
  else if (!halfTyped && shown.value !== fresh.value) shown.value = fresh.value;
}

/** The editor draws its own insides and may drop its `value` attribute. It is replaced whole, never while in use. */
function patchEditor(shown: Element, fresh: Element): void {
  if (
    !shown.matches(":focus-within, .active, [open]") &&
    shown.getAttribute("data-source") !== fresh.getAttribute("data-source")
  ) {
    shown.replaceWith(fresh);
  }
}

function patchChildren(shown: Element, fresh: Element): void {
  const spare = Map.groupBy([...shown.childNodes].reverse(), identityOf);
  const pairs = [...fresh.childNodes].map((wanted) => [spare.get(identityOf(wanted))?.pop(), wanted] as const);
  for (const unwanted of [...spare.values()].flat()) unwanted.remove();
  let next = shown.firstChild;
  for (const [kept, wanted] of pairs) {
    if (kept === next) next = kept.nextSibling;
    else shown.insertBefore(kept ?? wanted, next);
    if (kept) patchNode(kept, wanted);
  }
}

function patchNode(shownNode: Node, freshNode: Node): void {
  if (shownNode.nodeType !== Node.ELEMENT_NODE) {
    if (shownNode.nodeValue !== freshNode.nodeValue) shownNode.nodeValue = freshNode.nodeValue;
    return;
  }
  const [shown, fresh] = [shownNode as Element, freshNode as Element];
  if (shown.localName === "prose-mirror") return patchEditor(shown, fresh);
  if (shown.localName === "input") return patchInput(shown as HTMLInputElement, fresh as HTMLInputElement);
  const chosen = fresh.localName === "select" ? (fresh as HTMLSelectElement).value : null;
  patchAttributes(shown, fresh);
  patchChildren(shown, fresh);
  if (chosen !== null) (shown as HTMLSelectElement).value = chosen;
}

/**
 * Brings the parts already on show into line with newly rendered ones, and returns those not yet shown.
 * Replacing a part instead would lose half-typed text, focus, scroll, unfolded rows and any click under way.
 */
export function patchParts(rendered: Record<string, HTMLElement>, content: HTMLElement): Record<string, HTMLElement> {
  const focused = content.querySelector<HTMLElement>(":focus");
  const unshown = Object.entries(rendered).filter(([id, fresh]) => {
    const shown = content.querySelector(`[data-application-part="${id}"]`);
    if (shown) patchNode(shown, fresh);
    return !shown;
  });
  // A row that moves loses the focus, and one that goes hands it to its window.
  const nextFocus = focused?.isConnected === false ? content.querySelector<HTMLElement>("[data-focus-heir]") : focused;
  if (nextFocus && !nextFocus.matches(":focus")) nextFocus.focus({ preventScroll: true });
  return Object.fromEntries(unshown);
}
