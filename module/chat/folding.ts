/**
 * In a fight, a finished card folds to one line. The style sheet keeps the newest message open, so a card folds when
 * the next arrives without being drawn again.
 */
import { isOpen, isWithdrawn, type Card } from "../data/card.ts";
import { allCards, cardOf } from "../data/message.ts";
import { renderPreloaded } from "../platform/templates.ts";
import { localize, notifyRefusal } from "../platform/text.ts";
import { mayTake } from "../referee/cards/rights.ts";
import { nameOf, type Viewer } from "../referee/cards/secrets.ts";
import { cardUserOf, viewerOf } from "../referee/cards/users.ts";
import { awaitedOffers, passOffers } from "../referee/tasks/foe-waits.ts";
import { isFight } from "../referee/world/combatants.ts";
import { setting } from "../referee/world/settings.ts";
import { total } from "../rules/engine/needs.ts";
import { isSame } from "../rules/model/change.ts";
import { tidied } from "../rules/model/terms.ts";
import { say } from "../rules/model/text.ts";
import { textElement } from "./odds/chart.ts";
import { viewOf } from "./view/card-view.ts";

/** Cards that this user has opened, so that they stay open when they are redrawn. */
const opened = new Set<string>();

function isFinished(card: Card, viewer: Viewer): boolean {
  const isOffering = card.offers.some((offer) => offer.state === "open" && mayTake(viewer, offer));
  // A card that has been taken back no longer says which round it was of.
  const isInRound = isWithdrawn(card) ? game.combat?.started === true : (card.applied?.round ?? 0) > 0;
  const isOfFight = card.foeTurn !== undefined || !card.declaration || isInRound;
  return isOfFight && !isOpen(card) && !card.writing && !isOffering;
}

/** The words of a card's line, all taken from what this user is shown of the card itself. */
function lineOf(card: Card, viewer: Viewer): object {
  const view = viewOf(card, viewer, localize);
  const { title, actor, target, rows, notes, status } = view;
  const outcomes = (rows ?? []).flatMap(({ outcome }) => outcome ?? []);
  const headlines = [...view.headlines, ...outcomes];
  const harm = tidied(total(headlines.map(({ amount }) => amount ?? 0)));
  const headline = headlines.find(({ amount }) => amount) ?? headlines[0];
  const victims = rows ? rows.map(({ name }) => name) : target ? [target.name] : [];
  const against = victims.length > 1 ? say("Foes.Card.Several", { count: victims.length }) : victims[0];
  const who = actor && against ? localize(say("Card.Against", { name: actor.name, target: against })) : actor?.name;
  const eachRow = (rows ?? []).map(({ name, outcome }) =>
    [name, outcome?.text, outcome?.amount].filter(Boolean).join(" "),
  );
  const told = notes.map(({ text }) => text).join(" ");
  const isUndone = isWithdrawn(card);
  const isMixed = outcomes.some(({ text }) => text !== headline?.text);
  const outcome = isUndone ? status?.text : isMixed ? undefined : headline?.text;
  const turnOf = card.foeTurn && { name: nameOf(card, card.foeTurn.fighter) };
  return {
    who: who ?? title,
    what: who ? title : told,
    inFull: [who, title, outcome, ...eachRow, told].filter(Boolean).join(" · "),
    result: isUndone ? "undone" : headline?.result,
    icon: isUndone ? "fa-rotate-left" : (headline?.icon ?? (turnOf && !who ? "fa-shoe-prints" : "fa-angle-right")),
    outcome: harm > 0 && !isUndone ? "" : outcome,
    harm: isUndone ? 0 : harm,
    undo: turnOf && viewer.isGM && card.applied && localize(say("Foes.Undo", turnOf)),
  };
}

function fold(card: Card, message: HTMLElement, root: HTMLElement): void {
  const viewer = viewerOf(game.user);
  if (!setting("foldCards") || !isFinished(card, viewer)) return;
  root.insertAdjacentHTML("afterbegin", renderPreloaded("chat/line", lineOf(card, viewer)));
  const line = root.querySelector<HTMLElement>(".sw-card-line > button");
  const show = (): void => {
    message.classList.toggle("sw-opened", opened.has(card.id));
    line?.setAttribute("aria-expanded", String(opened.has(card.id)));
  };
  line?.addEventListener("click", () => {
    if (!opened.delete(card.id)) opened.add(card.id);
    show();
  });
  message.classList.add("sw-finished");
  message.classList.toggle("sw-quiet-move", card.foeTurn !== undefined && !card.declaration);
  show();
}

/** Tells the GM why a foe made its move, and lets a player decline a reaction that the foes are waiting for. */
function addFoeParts(card: Card, message: HTMLElement, root: HTMLElement): void {
  const { foeTurn, why } = card;
  const follows = foeTurn && allCards().find((other) => isSame(other.foeTurn, foeTurn))?.id !== card.id;
  message.classList.toggle("sw-same-turn", follows === true);
  if (why && game.user.isGM) root.querySelector(".sw-card-head")?.after(textElement("p", "sw-card-why", localize(why)));

  const isAwaited = (combat: Combat): boolean =>
    isFight(combat) && awaitedOffers(combat, card).some((offer) => mayTake(cardUserOf(game.user), offer));
  const fight = game.combats.find(isAwaited);
  if (!isFight(fight)) return;
  const pass = textElement("button", "sw-card-pass", localize(say("Foes.Pass")));
  pass.setAttribute("type", "button");
  pass.addEventListener("click", ({ detail }) => void (detail < 2 && passOffers(fight, [card]).catch(notifyRefusal)));
  root.querySelector(".sw-card-offers")?.append(pass);
}

/** Call it after the cards' own drawing has been registered. */
export function registerFolding(): void {
  Hooks.on("renderChatMessageHTML", (message, html) => {
    const [card, root] = [cardOf(message), html.querySelector<HTMLElement>(".sw-card")];
    if (!card || !root) return;
    addFoeParts(card, html, root);
    fold(card, html, root);
  });
}
