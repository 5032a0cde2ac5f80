import { sceneAround } from "../../documents/scene.ts";
import { pause } from "../../platform/pause.ts";
import { defenseQuestions } from "../../rules/analysis/odds.ts";
import type { OddsQuestion } from "../../rules/analysis/strike-odds.ts";
import { refundsOf, withChanges } from "../../rules/undo/refunds.ts";
import { cardOf } from "../message.ts";
import { fightersOf, type Card } from "../play/card.ts";
import { maySeeOdds, setBadge } from "./badge.ts";
import { ledgerOf, reckonOdds } from "./reckoning.ts";

/** Puts the chance of being hit on each defence that this seat is offered, for as long as the card waits for one. */
export async function showDefenseOdds(root: HTMLElement, card: Card): Promise<void> {
  const { declaration, question, answers, payments } = card;
  const buttons = [...root.querySelectorAll<HTMLElement>("[data-option]")].filter(
    ({ dataset }) => dataset.key === question?.key,
  );
  if (!declaration || !question || buttons.length === 0 || !maySeeOdds([declaration.actor, question.need.who])) return;
  const isWaiting = (): boolean => cardOf(game.messages.get(card.id)) === card;
  await pause();
  const now = sceneAround(fightersOf(card));
  if (!isWaiting() || now.ruleset.id !== card.ruleset) return;
  const scene = withChanges(now, refundsOf(now, payments));
  const ledger = ledgerOf(scene);
  for (const button of buttons) {
    const { option = "" } = button.dataset;
    // An attack that can no longer be made has no odds. The referee says why when it is answered.
    const inquire = (): OddsQuestion | null => defenseQuestions(scene, declaration, answers).get(option) ?? null;
    const odds = await reckonOdds(ledger, JSON.stringify([declaration, answers, option]), inquire, isWaiting);
    if (odds === undefined) return;
    if (odds) setBadge(button, { odds, kind: "Defense" });
  }
}
