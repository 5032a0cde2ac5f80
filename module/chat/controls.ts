/** Makes a drawn card answer to clicks and keys. */
import { keepKeysIn } from "../platform/keyboard.ts";
import { notifyRefusal } from "../platform/text.ts";
import { sendRequest } from "../referee/index.ts";
import { bindAdjustment } from "./adjustment.ts";
import { keepFocus } from "./focus.ts";
import type { Card } from "./play/card.ts";

/** Cards whose arithmetic this seat has opened, so that it stays open when they are redrawn. */
const unfolded = new Set<string>();

async function commandFor({ dataset }: HTMLElement, card: Card): Promise<object | null> {
  const { command, key, option, faces, offer } = dataset;
  if (command === "correct") return (await import("./correction.ts")).askForCorrection(card);
  if (command === "take") return { command, offer: Number(offer) };
  if (command === "answer") return { command, key, answer: faces?.split(",").map(Number) ?? option };
  return { command };
}

async function press(root: HTMLElement, button: HTMLElement, card: Card): Promise<void> {
  const command = await commandFor(button, card);
  // A dialog may have taken the keyboard meanwhile.
  if (button.dataset.command === "correct") button.focus({ preventScroll: true });
  if (!command) return;
  root.ariaBusy = "true";
  await sendRequest("card", { ...command, card: card.id }).catch(notifyRefusal);
  root.ariaBusy = null;
}

export function bindControls(root: HTMLElement, card: Card): void {
  root.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>("button[data-command]");
    // The second half of a double click would land on whichever button has taken the first one's place.
    if (!button || event.detail > 1 || button.ariaDisabled === "true" || root.ariaBusy === "true") return;
    press(root, button, card).catch(notifyRefusal);
  });
  const workings = root.querySelector<HTMLDetailsElement>(".sw-card-workings");
  if (workings) {
    workings.open = unfolded.has(card.id);
    workings.addEventListener("toggle", () => unfolded[workings.open ? "add" : "delete"](card.id));
  }
  const adjustment = root.querySelector<HTMLElement>(".sw-card-adjust");
  if (adjustment && card.question?.need.kind === "adjust") bindAdjustment(adjustment, card.question.need);
  keepKeysIn(root);
  keepFocus(root, card.id);
}
