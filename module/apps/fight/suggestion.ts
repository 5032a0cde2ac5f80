/** Suggest a move. Once it is asked for, the suggestion keeps up with the fight until the turn passes. */
import { clearDrawing, showDrawing } from "../../canvas/drawings.ts";
import { hasTurn, onVantageChanged } from "../../canvas/vantages.ts";
import { followToCard } from "../../chat/controls.ts";
import { notifyRefusal } from "../../platform/text.ts";
import { declareIntent } from "../../referee/cards/requests.ts";
import type { FighterActor } from "../../referee/world/scene.ts";
import type { Commands } from "../parts/commands.ts";
import type { SuggestionView } from "./suggestion-view.ts";

/** A move on the map is several writes, and the suggestion waits for the last of them. */
const DEBOUNCE_MS = 80;

const DRAWING = "sw-suggested";

interface Asked {
  readonly actor: FighterActor;
  readonly round: number | undefined;
  view?: SuggestionView;
  /** False from a change in the fight until the suggestion has caught up with it. */
  isFresh: boolean;
}

let asked: Asked | undefined;
let redrawPanel = (): void => undefined;

function withdraw(): void {
  asked = undefined;
  clearDrawing(DRAWING);
  redrawPanel();
}

async function think(): Promise<void> {
  const mine = asked;
  if (!mine) return;
  if (!hasTurn(mine.actor) || mine.round !== game.combat?.round) return withdraw();
  const { suggestionFor } = await import("./suggestion-view.ts");
  const view = await suggestionFor(mine.actor, () => asked === mine);
  if (asked !== mine) return;
  if (!view) return withdraw();
  Object.assign(mine, { view, isFresh: true });
  showDrawing(DRAWING, view.drawing);
  redrawPanel();
}

function thinkOrWithdraw(): Promise<void> {
  return think().catch((error: unknown) => {
    withdraw();
    notifyRefusal(error);
  });
}

/** For the fight panel. Null when it is not this actor's turn. */
export function suggestionOf(actor: FighterActor): object | null {
  if (!hasTurn(actor)) return null;
  const mine = asked?.actor === actor ? asked : undefined;
  return { isAsked: mine !== undefined, steps: mine?.view?.steps, note: mine?.view?.note };
}

export const SUGGESTION_COMMANDS: Commands<FighterActor> = {
  suggest: (actor) => {
    if (asked?.actor === actor) return withdraw();
    asked = { actor, round: game.combat?.round, isFresh: false };
    redrawPanel();
    return thinkOrWithdraw();
  },
  takeSuggestion: async (actor) => {
    const intent = asked?.actor === actor && asked.isFresh && asked.view?.intent;
    const card = intent && (await declareIntent(intent));
    if (card) followToCard(card);
  },
};

export function registerSuggestion(redraw: () => void): void {
  redrawPanel = redraw;
  const thinkSoon = foundry.utils.debounce(thinkOrWithdraw, DEBOUNCE_MS);
  onVantageChanged(() => {
    if (!asked) return;
    // A new record makes any work on the old one give up.
    asked = { ...asked, isFresh: false };
    thinkSoon();
  });
}
