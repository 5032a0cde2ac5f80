/** What a client asks of the referee about cards: to open one, to press its buttons, and to take its dice. */
import type { Card } from "../../data/card.ts";
import { allCards, cardOf } from "../../data/message.ts";
import { notify, notifyRefusal, paragraph } from "../../platform/text.ts";
import { currentVisibility, type Visibility } from "../../platform/updates.ts";
import { isRecord } from "../../rules/model/terms.ts";
import { say, type Text } from "../../rules/model/text.ts";
import { defineRequest } from "../queue/queue.ts";
import { kept } from "../queue/socket.ts";
import { rollFor } from "../world/dice.ts";
import { fighterActorOf, userTargetOf, type Target } from "../world/targets.ts";
import { CARD_WORLD } from "./card-world.ts";
import { serveCommand } from "./commands.ts";
import { openCard } from "./opening.ts";
import { CommandSchema, DeclareSchema, type CardIntent } from "./schemas.ts";
import { cardUserOf, diceAudienceOf } from "./users.ts";

/** Opens a card. It takes the request's id, so that a request which is sent twice opens only one. */
export const DECLARE = defineRequest("declare", DeclareSchema, (request, sender, id) =>
  openCard(CARD_WORLD, cardUserOf(sender), id, request),
);

/** Presses one of a card's buttons. */
export const CARD_COMMAND = defineRequest("card", CommandSchema, (request, sender, id) =>
  serveCommand(CARD_WORLD, cardUserOf(sender), id, request),
);

interface DeclareOptions {
  /** Who sees the card. This user's chat setting if left out. */
  readonly visibility?: Visibility;
}

async function isOverruled(objection: Text): Promise<boolean> {
  const agreed = await foundry.applications.api.DialogV2.confirm({
    window: { title: "STRIKEWORKS.Card.Override.Title" },
    content: paragraph(objection) + paragraph(say("Card.Override.Question")),
  });
  return agreed === true;
}

/**
 * Starts an exchange, or with `check` a test of an attribute or skill, or with `rest` so many hours of rest. Resolves
 * with the id of its card, or with nothing if it was refused, which the user is told.
 */
export async function declareIntent(
  intent: CardIntent,
  { visibility = currentVisibility() }: DeclareOptions = {},
): Promise<string | undefined> {
  const opening = await DECLARE.send({ intent, visibility }).catch(notifyRefusal);
  if (!opening || "card" in opening) return opening?.card;
  if (await isOverruled(opening.objection)) return declareIntent({ ...intent, override: true }, { visibility });
  return undefined;
}

/** What can be said of any use of a weapon, an action, gear or a skill. */
export interface UseOptions
  extends
    DeclareOptions,
    Pick<CardIntent, "modifiers" | "advantage" | "aim" | "projectile" | "situation" | "override" | "damage" | "cost"> {
  /** The user's target if left out. */
  readonly target?: Target;
}

/** How long to wait for a message that the referee says it has made. */
const ARRIVAL_MS = 5000;

/** The referee's reply and the message reach a player separately, and Foundry promises no order between them. */
async function messageWhenHere(id: string): Promise<ChatMessage | undefined> {
  if (!game.messages.has(id)) {
    let hook = 0;
    await new Promise<void>((resolve) => {
      hook = Hooks.on("createChatMessage", (message) => message.id === id && resolve());
      setTimeout(resolve, ARRIVAL_MS);
    });
    Hooks.off("createChatMessage", hook);
  }
  return game.messages.get(id);
}

/** Tells the user why no card is started, and resolves as `startCard` does when it is refused. */
export function refuse(reason: Text): Promise<undefined> {
  notify("warn", reason);
  return Promise.resolve(undefined);
}

/** `declareIntent` in terms of documents. Resolves to the card's message, or to nothing if the user was told why not. */
export async function startCard(
  actor: Actor,
  { target = userTargetOf(actor), visibility, ...intent }: UseOptions & Omit<CardIntent, "actor" | "target">,
): Promise<ChatMessage | undefined> {
  try {
    const fighters = { actor: actor.uuid, target: fighterActorOf(target)?.uuid ?? null };
    const id = await declareIntent({ ...intent, ...fighters }, { visibility });
    return id === undefined ? undefined : await messageWhenHere(id);
  } catch (error) {
    notifyRefusal(error);
    return undefined;
  }
}

/** The rolls that this client is making, so that a redrawn card does not start one again. */
const underWay = new Set<string>();

async function rollIfAsked(card: Card | null): Promise<void> {
  if (card?.question?.roller !== game.user.id || card.question.need.kind !== "roll") return;
  const { key, need } = card.question;
  const roll = JSON.stringify([card.id, key, need]);
  if (underWay.has(roll)) return;
  underWay.add(roll);
  try {
    const answer = await rollFor(need, { interactive: true, shownTo: diceAudienceOf(card) });
    await CARD_COMMAND.send({ command: "answer", card: card.id, key, answer });
  } catch (error) {
    notifyRefusal(error);
  } finally {
    underWay.delete(roll);
  }
}

/** Dice that fell before a reload stand, and are still on their way to the referee. */
function isAnswered({ id, question }: Card): boolean {
  return kept().some(({ payload }) => isRecord(payload) && payload.card === id && payload.key === question?.key);
}

export function watchForOwnRolls(): void {
  const check = (message: ChatMessage): void => void rollIfAsked(cardOf(message));
  Hooks.on("createChatMessage", check);
  Hooks.on("updateChatMessage", check);
  Hooks.once("ready", () => {
    for (const card of allCards()) if (card.question && !isAnswered(card)) void rollIfAsked(card);
  });
}
