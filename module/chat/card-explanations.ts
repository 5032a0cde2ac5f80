/** Has the actions, defences and conditions on a drawn card explain themselves, under the ruleset that it was played in. */
import { type Card, type PricedOption, questionsOf } from "../data/card.ts";
import { localize } from "../platform/text.ts";
import { unseenBy, type Viewer } from "../referee/cards/secrets.ts";
import { actorOf } from "../referee/world/scene.ts";
import { asksForDefense } from "../rules/engine/defenses.ts";
import { say } from "../rules/model/text.ts";
import { explainAction, explainCondition, explainDefense } from "./explanations.ts";

function explainOption(card: Card, { key, option: id }: DOMStringMap): string {
  const need = [...questionsOf(card), ...card.revisions].find((question) => question.key === key)?.need;
  const option = need && asksForDefense(need) ? need.options.find((each) => each.id === id) : undefined;
  if (!need || !option) return "";
  const { action, by = need.who } = option as PricedOption;
  return action ? explainAction(actorOf(by), action, card.ruleset) : explainDefense(option.id, card.ruleset);
}

function explainOffer(card: Card, { offer }: DOMStringMap): string {
  const { actor = "", action } = card.offers[Number(offer)]?.declaration ?? {};
  return action ? explainAction(actorOf(actor), action, card.ruleset) : localize(say("Explain.Offer"));
}

function explainTitle(card: Card, viewer: Viewer): string {
  const { actor = "", action } = card.declaration ?? {};
  if (!action || unseenBy(viewer, card).some(({ id }) => id === actor)) return "";
  return explainAction(actorOf(actor), action, card.ruleset);
}

export function explainCard(root: HTMLElement, card: Card, viewer: Viewer): void {
  const explainers: Record<string, (data: DOMStringMap) => string> = {
    "[data-option]": (data) => explainOption(card, data),
    "[data-offer]": (data) => explainOffer(card, data),
    "[data-condition]": ({ condition = "" }) => explainCondition(condition, card.ruleset),
    ".sw-card-title strong": () => explainTitle(card, viewer),
  };
  for (const [selector, explain] of Object.entries(explainers)) {
    for (const element of root.querySelectorAll<HTMLElement>(selector)) {
      const text = explain(element.dataset);
      if (!text) continue;
      element.dataset.tooltipText = text;
      element.tabIndex = 0;
    }
  }
}
