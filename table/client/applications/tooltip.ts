import { strict } from "../foundry/strict.ts";
import { cleanHTML } from "./clean-html.ts";
import { clamp, closest, element } from "./dom.ts";
import { label } from "./strings.ts";

const DELAY_MS = 450;
const GAP = 6;
const HAS_TOOLTIP = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";

function fill(owner: HTMLElement): void {
  const { tooltip: keyOrHTML, tooltipText, tooltipHtml } = owner.dataset;
  // `data-tooltip` is markup in Foundry, so a user's text belongs in `data-tooltip-text`.
  const html = tooltipHtml ?? (tooltipText === undefined && keyOrHTML ? label(keyOrHTML) : undefined);
  if (html) box.innerHTML = cleanHTML(html);
  else box.textContent = tooltipText ?? owner.ariaLabel;
}

function place(owner: HTMLElement): void {
  if (!owner.isConnected || !box.textContent) return;
  box.showPopover();
  const around = owner.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = box;
  const fitsBelow = around.bottom + GAP + height < innerHeight;
  box.style.top = `${fitsBelow ? around.bottom + GAP : around.top - GAP - height}px`;
  box.style.left = `${clamp(around.left + (around.width - width) / 2, GAP, innerWidth - width - GAP)}px`;
}

const box = element("aside", { id: "tooltip", role: "tooltip", popover: "manual" });

/** https://foundryvtt.com/api/classes/foundry.helpers.interaction.TooltipManager.html */
export const tooltip = strict("game.tooltip", {
  activate(owner: HTMLElement, { text }: { text: string }): void {
    box.textContent = text;
    place(owner);
  },
  deactivate: (): void => void box.togglePopover(false),
});

/** Foundry's tooltips follow only the pointer. So those of the system's must not get the keyboard from here. */
const FOR_THE_KEYBOARD = `:is(${HAS_TOOLTIP}):focus-visible:not(.window-content *, .message-content *)`;

export function activateTooltips(): void {
  document.body.append(box);
  let current: HTMLElement | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const follow = (owner: HTMLElement | null): void => {
    if (owner === current) return;
    current = owner;
    clearTimeout(timer);
    box.togglePopover(false);
    if (!owner) return;
    timer = setTimeout(() => {
      fill(owner);
      place(owner);
    }, DELAY_MS);
  };
  document.addEventListener("pointerover", (event) => follow(closest(event, HAS_TOOLTIP)));
  document.addEventListener("focusin", (event) => follow(closest(event, FOR_THE_KEYBOARD)));
  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, () => follow(null), true);
}
