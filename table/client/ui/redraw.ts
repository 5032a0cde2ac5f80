import { setChildren, type Child } from "../applications/dom.ts";
import { Hooks } from "../foundry/hooks.ts";

/** Calls `draw` once after each burst of changes to documents of these kinds. */
export function onChanges(documentNames: string[], draw: () => void): void {
  let pending = false;
  const schedule = (): void => {
    if (pending) return;
    pending = true;
    queueMicrotask(() => {
      pending = false;
      draw();
    });
  };
  for (const name of documentNames)
    for (const verb of ["create", "update", "delete"]) Hooks.on(`${verb}${name}`, schedule);
}

/** Replaces a container's children, leaving the keyboard focus at the same place among its controls. */
export function redraw(container: HTMLElement, ...children: Child[]): void {
  const controls = (): HTMLElement[] => [...container.querySelectorAll<HTMLElement>("button, input, select, a")];
  const place = controls().findIndex((control) => control === document.activeElement);
  setChildren(container, ...children);
  if (place >= 0) controls()[place]?.focus();
}
