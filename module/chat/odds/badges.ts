/** The odds that are shown on the buttons of a card, a sheet or the fight panel. */
import { fightersOf, type Card, type Question } from "../../data/card.ts";
import { cardOf } from "../../data/message.ts";
import { pause } from "../../platform/pause.ts";
import { viewerOf } from "../../referee/cards/users.ts";
import { sceneAround } from "../../referee/world/scene.ts";
import { setting } from "../../referee/world/settings.ts";
import { oddsCaches, type OddsCache } from "../../rules/analysis/odds-cache.ts";
import { defenseQuestions, type Odds } from "../../rules/analysis/odds.ts";
import type { OddsQuestion } from "../../rules/analysis/strike-odds.ts";
import { refundsOf, withChanges } from "../../rules/undo/refunds.ts";
import { oddsWord, percent, setChart, tenths, textElement } from "./chart.ts";

/** Sheets, the fight panel and cards all keep their odds here. */
export const oddsCacheOf = oddsCaches(() => performance.now());

/** Works odds out between the page's other tasks. Undefined once they are no longer wanted; what was done is kept. */
export async function computeOdds(
  cache: OddsCache,
  key: string,
  inquire: () => OddsQuestion | null,
  isWanted: () => boolean,
): Promise<Odds | null | undefined> {
  let odds = cache.known(key);
  while (odds === undefined) {
    await pause();
    if (!isWanted()) return undefined;
    odds = cache.workOn(key, inquire);
  }
  return odds;
}

export interface Badge {
  readonly odds: Odds;
  readonly kind: "Strike" | "Defense";
  readonly best?: boolean;
}

/** Odds reveal the numbers of the fighters in them, so a user must know them all, unless the GM has opened the odds. */
export function maySeeOdds(fighters: readonly string[]): boolean {
  const viewer = viewerOf(game.user);
  return setting("openOdds") || fighters.every((id) => viewer.knows(id));
}

/** Shows odds on a button, or with null takes them off. An action's are shown in the row that its button is in. */
export function setBadge(button: HTMLElement, badge: Badge | null): void {
  const host = button.closest(".sw-action") ?? button;
  host.querySelector(".sw-odds")?.remove();
  if (!badge) {
    button.removeAttribute("aria-description");
    return setChart(host, null);
  }
  const { odds, kind, best } = badge;
  const figures = { chance: percent(odds.hit), damage: tenths(odds.meanDamage) };
  const caption = oddsWord(`${kind}InFull`, figures);
  const element = textElement(
    "span",
    "sw-odds",
    oddsWord(kind === "Strike" && odds.meanDamage > 0 ? "Strike" : "Hit", figures),
  );
  element.ariaHidden = "true";
  if (best) element.prepend(textElement("b", "sw-odds-best", oddsWord("Best")));
  (host.querySelector("summary") ?? button).append(element);
  button.setAttribute("aria-description", best ? oddsWord("BestInFull", { odds: caption }) : caption);
  setChart(host, { odds, caption });
}

/** Puts the chance of being hit on each defence that this user is offered, for as long as the card waits for one. */
export async function showDefenseOdds(root: HTMLElement, card: Card, question: Question): Promise<void> {
  const { declaration, answers, payments } = card;
  const buttons = [...root.querySelectorAll<HTMLElement>("[data-option]")].filter(
    ({ dataset }) => dataset.key === question.key,
  );
  if (!declaration || buttons.length === 0 || !maySeeOdds([declaration.actor, question.need.who])) return;
  const isWaiting = (): boolean => cardOf(game.messages.get(card.id)) === card;
  await pause();
  const now = sceneAround(fightersOf(card));
  if (!isWaiting() || now.ruleset.id !== card.ruleset) return;
  const scene = withChanges(now, refundsOf(now, payments));
  const cache = oddsCacheOf(scene);
  for (const button of buttons) {
    const { option = "" } = button.dataset;
    // An attack that can no longer be made has no odds. The referee says why when it is answered.
    const inquire = (): OddsQuestion | null =>
      defenseQuestions(scene, declaration, answers, question.need.row).get(option) ?? null;
    const odds = await computeOdds(
      cache,
      JSON.stringify([declaration, answers, question.key, option]),
      inquire,
      isWaiting,
    );
    if (odds === undefined) return;
    if (odds) setBadge(button, { odds, kind: "Defense" });
  }
}
