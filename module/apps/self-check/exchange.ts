/** Plays an exchange by pressing the buttons of its card in the chat log. */
import type { Card } from "../../data/card.ts";
import { cardOf } from "../../data/message.ts";
import { declareIntent } from "../../referee/cards/requests.ts";
import { fighterOf } from "../../referee/world/scene.ts";
import { foe, hero, ownCards, refereeIdle } from "./documents.ts";
import { ensure, eventually } from "./step.ts";

/** The dice are real, so even a blow with every advantage may miss. */
const MOST_BLOWS = 8;
const MOST_QUESTIONS = 20;
const HEAVY_BLOW = { modifiers: [{ label: "", value: 50 }], damage: 12 };

function cardBy(id: string): Card {
  const card = cardOf(game.messages.get(id));
  ensure(card, "NoCard");
  return card;
}

async function press(card: Card, button: string): Promise<void> {
  const selector = `.sw-card[data-card="${card.id}"]:not([aria-busy=true]) ${button}`;
  (await eventually(() => document.querySelector<HTMLElement>(selector), "NoButton", { button })).click();
  await eventually(() => cardBy(card.id) !== card, "NoAnswer", { button });
  await refereeIdle();
}

/** The foe stands still if the rules let it, and anything else gets the suggested answer. */
function answerTo({ key, need }: NonNullable<Card["question"]>): string {
  const button = `[data-command=answer][data-key="${CSS.escape(key)}"]`;
  if (need.kind !== "choice") return button;
  const option = need.options.find(({ id, blocked }) => id === "none" && !blocked)?.id ?? need.proposal;
  return `${button}[data-option="${CSS.escape(option)}"]`;
}

async function strike(): Promise<void> {
  const intent = { actor: hero().uuid, target: foe().uuid, weapon: fighterOf(hero()).weapons[0]?.id, override: true };
  const id = await declareIntent({ ...intent, ...HEAVY_BLOW }, { visibility: "self" });
  ensure(id, "NoCard");
  for (let asked = 0; asked < MOST_QUESTIONS; asked++) {
    const card = cardBy(id);
    if (card.question) await press(card, answerTo(card.question));
  }
  if (cardBy(id).status === "resolved") await press(cardBy(id), "[data-command=apply]");
  ensure(cardBy(id).status === "applied", "NotApplied", { status: cardBy(id).status });
}

function states(): string {
  return JSON.stringify([hero(), foe()].map((actor) => [fighterOf(actor).state, actor.system.health]));
}

export async function fightAndUndo(): Promise<void> {
  const [before, health] = [states(), foe().system.health.value];
  let harmed = false;
  for (let blow = 0; blow < MOST_BLOWS && !harmed; blow++) {
    await strike();
    harmed = foe().system.health.value < health;
    for (const { id } of ownCards().toReversed()) {
      const card = cardBy(id);
      if (card.status === "applied" && card.applied) await press(card, "[data-command=undo]");
    }
    ensure(states() === before, "NotUndone", { before, after: states() });
  }
  ensure(harmed, "NoHarm", { count: MOST_BLOWS });
}
