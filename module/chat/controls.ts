/** Makes a drawn card answer to clicks and keys. */
import { questionsOf, type Card } from "../data/card.ts";
import { keepKeysIn } from "../platform/input.ts";
import { localize, notifyRefusal } from "../platform/text.ts";
import { CARD_COMMAND } from "../referee/cards/requests.ts";
import type { Command } from "../referee/cards/schemas.ts";
import { isAnswerTo } from "../rules/engine/drivers.ts";
import { total, type AdjustNeed } from "../rules/engine/needs.ts";
import { signed } from "../rules/model/formula.ts";
import { say } from "../rules/model/text.ts";
import { askForCorrection } from "./correction.ts";

/** How long to watch for a drawn card to be put on the page. */

const PATIENCE_MS = 1000;

/** Foundry puts a card on the page some time after it is drawn, so `attempt` is made at each change until then. */
function whileDrawing(page: Document, attempt: () => void): void {
  const watcher = new MutationObserver(attempt);
  watcher.observe(page.body, { childList: true, subtree: true });
  setTimeout(() => watcher.disconnect(), PATIENCE_MS);
}

/** A redrawn card is a new element, so it is given the focus if the old one had it. */
export function keepFocus(root: HTMLElement, cardId: string): void {
  const page = root.ownerDocument;
  if (page.activeElement?.closest<HTMLElement>(".sw-card")?.dataset.card !== cardId) return;
  whileDrawing(page, () => {
    if (root.isConnected && page.activeElement === page.body) root.focus({ preventScroll: true });
  });
}

/** After an attack made by keyboard, moves the focus to its card if that needs an answer. It is many tab stops away. */
export function followToCard(cardId: string): void {
  const origin = document.querySelector(".sw-app button:focus-visible");
  if (!origin) return;
  const follow = (): void => {
    const waiting = `.sw-card[data-card="${cardId}"]:has(.sw-card-option, [data-command=apply])`;
    for (const card of document.querySelectorAll<HTMLElement>(waiting))
      if (document.activeElement === origin) card.focus();
  };
  follow();
  whileDrawing(document, follow);
}

/** The buttons that move dice up and down. Nothing is sent until the user confirms the faces. */
export function bindAdjustment(panel: HTMLElement, need: AdjustNeed): void {
  let faces = need.faces;
  const nudged = ({ dataset }: HTMLElement): number[] => {
    const index = Number(dataset.die);
    return faces.with(index, (faces[index] ?? 0) + Number(dataset.nudge));
  };
  const nudges = [...panel.querySelectorAll<HTMLElement>("[data-nudge]")];

  function show(): void {
    const moves = faces.map((face, index) => face - (need.faces[index] ?? 0));
    for (const [index, die] of panel.querySelectorAll<HTMLElement>(".sw-die").entries()) {
      const move = moves[index] ?? 0;
      die.textContent = String(faces[index]);
      die.dataset.moved = move ? signed(move) : "";
    }
    for (const button of nudges) button.ariaDisabled = String(!isAnswerTo(need, nudged(button)));
    const left = need.pips - total(moves.map(Math.abs));
    panel.querySelector("output")?.replaceChildren(localize(say("Card.Adjust.Left", { left, pips: need.pips })));
    panel.querySelector("[data-confirm]")?.setAttribute("data-faces", faces.join());
  }

  for (const button of nudges) {
    button.addEventListener("click", () => {
      if (isAnswerTo(need, nudged(button))) faces = nudged(button);
      show();
    });
  }
  show();
}

/** The parts of cards that this user has unfolded, so that they stay open when the cards are redrawn. */
const unfolded = new Set<string>();

async function commandFor({ dataset }: HTMLElement, card: Card): Promise<Command | null> {
  const { key = "", option, faces, offer, row } = dataset;
  const command = dataset.command as Exclude<Command["command"], "answerAll">;
  if (command === "correct") return askForCorrection(card, row);
  if (command === "drop") return { command, card: card.id, row: row ?? "" };
  if (command === "take") return { command, card: card.id, offer: Number(offer) };
  if (command === "answer") return { command, card: card.id, key, answer: faces?.split(",").map(Number) ?? option };
  return { command, card: card.id };
}

async function press(root: HTMLElement, button: HTMLElement, card: Card): Promise<void> {
  const command = await commandFor(button, card);
  // The correction dialog took the focus, so it is given back to the button.
  if (button.dataset.command === "correct") button.focus({ preventScroll: true });
  if (!command) return;
  root.ariaBusy = "true";
  await CARD_COMMAND.send(command).catch(notifyRefusal);
  root.ariaBusy = null;
}

export function bindControls(root: HTMLElement, card: Card): void {
  root.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>("button[data-command]");
    // The second half of a double click would land on whichever button has taken the first one's place.
    if (!button || event.detail > 1 || button.ariaDisabled === "true" || root.ariaBusy === "true") return;
    press(root, button, card).catch(notifyRefusal);
  });
  for (const details of root.querySelectorAll<HTMLDetailsElement>(".sw-card-workings, .sw-card-row-more")) {
    const key = [card.id, details.className, details.closest<HTMLElement>(".sw-card-row")?.dataset.row].join();
    details.open = unfolded.has(key);
    details.addEventListener("toggle", () => unfolded[details.open ? "add" : "delete"](key));
  }
  for (const adjustment of root.querySelectorAll<HTMLElement>(".sw-card-adjust")) {
    const need = questionsOf(card).find(({ key }) => key === adjustment.dataset.key)?.need;
    if (need?.kind === "adjust") bindAdjustment(adjustment, need);
  }
  keepKeysIn(root);
  keepFocus(root, card.id);
}
