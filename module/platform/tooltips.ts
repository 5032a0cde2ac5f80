/** Foundry's tooltips follow only the pointer. This shows the system's for the keyboard's focus too. */

let isShowing = false;

function hide(): void {
  if (isShowing) game.tooltip.deactivate();
  isShowing = false;
}

function showFor({ target }: Event): void {
  // A tour draws its steps in the same element as tooltips.
  if (!(target instanceof HTMLElement) || !target.matches(":focus-visible") || foundry.nue.Tour.activeTour) return;
  const text = target.closest<HTMLElement>(".strikeworks [data-tooltip-text]")?.dataset.tooltipText;
  if (!text) return;
  game.tooltip.activate(target, { text });
  isShowing = true;
}

export function registerFocusTooltips(): void {
  document.addEventListener("focusin", showFor);
  for (const type of ["focusout", "keydown", "pointerdown", "wheel"])
    document.addEventListener(type, hide, { capture: true, passive: true });
}
