/** What a client asks of the referee about cards: to open one, to press its buttons, and to take its dice. */
import { questionsOf, type Card } from "../../data/card.ts";
import { allCards, cardOf } from "../../data/message.ts";
import { notify, notifyRefusal, paragraph } from "../../platform/text.ts";
import { currentVisibility, type Visibility } from "../../platform/updates.ts";
import { isRecord } from "../../rules/model/terms.ts";
import { say, type Text } from "../../rules/model/text.ts";
import type { Point } from "../../rules/space/grid.ts";
import { defineRequest } from "../queue/queue.ts";
import { kept } from "../queue/socket.ts";
import { rollFor } from "../world/dice.ts";
import { feetPerPixel } from "../world/map.ts";
import { tokenOf } from "../world/scene.ts";
import { fighterActorOf, userTargetsOf, type Target } from "../world/targets.ts";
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
  /** For a strike or an action that can fall on several. The user's targets if this and `target` are left out. */
  readonly targets?: readonly Target[];
  /** Where to aim its area, in the scene's pixels. Whoever is in the area is then its target. */
  readonly at?: Point;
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

/** Several targeted tokens are all passed on, so that a single blow is refused rather than aimed at one of them. */
function aimOf(
  actor: Actor,
  { target, targets, at }: UseOptions,
  isAction: boolean,
): Pick<CardIntent, "target" | "targets" | "at"> {
  const map = tokenOf(actor)?.parent;
  const scale = map ? feetPerPixel(map) : 1;
  const targeted = target === undefined && !at ? userTargetsOf(actor) : [];
  const several = targets ?? (isAction && targeted.length > 1 ? targeted : undefined);
  return {
    target: fighterActorOf(target ?? targeted[0] ?? null)?.uuid ?? null,
    ...(several && { targets: several.flatMap((each) => fighterActorOf(each)?.uuid ?? []) }),
    ...(at && { at: { x: at.x * scale, y: at.y * scale } }),
  };
}

/** `declareIntent` in terms of documents. Resolves to the card's message, or to nothing if the user was told why not. */
export async function startCard(
  actor: Actor,
  { target, targets, at, visibility, ...intent }: UseOptions & Omit<CardIntent, "actor" | "target" | "targets" | "at">,
): Promise<ChatMessage | undefined> {
  try {
    const aim = aimOf(actor, { target, targets, at }, (intent.weapon ?? intent.action) !== undefined);
    const id = await declareIntent({ ...intent, ...aim, actor: actor.uuid }, { visibility });
    return id === undefined ? undefined : await messageWhenHere(id);
  } catch (error) {
    notifyRefusal(error);
    return undefined;
  }
}

/** The rolls that this client is making, so that a redrawn card does not start one again. */
const underWay = new Set<string>();

/** Makes every roll that a card asks of this user, and sends them together. */
async function rollIfAsked(card: Card | null): Promise<void> {
  const asked = (card ? questionsOf(card) : []).flatMap(({ key, need, roller }) => {
    const id = JSON.stringify([card?.id, key, need]);
    return roller === game.user.id && need.kind === "roll" && !underWay.has(id) ? { id, key, need } : [];
  });
  if (!card || asked.length === 0) return;
  for (const { id } of asked) underWay.add(id);
  try {
    const answers: Record<string, number[]> = {};
    for (const [index, { key, need }] of asked.entries())
      answers[key] = await rollFor(need, {
        interactive: true,
        shownTo: diceAudienceOf(card),
        waits: index === asked.length - 1,
      });
    await CARD_COMMAND.send({ command: "answerAll", card: card.id, answers });
  } catch (error) {
    notifyRefusal(error);
  } finally {
    for (const { id } of asked) underWay.delete(id);
  }
}

/** Dice that fell before a reload stand, and are still on their way to the referee. */
function isAnswered({ id }: Card): boolean {
  return kept().some(({ payload }) => isRecord(payload) && payload.card === id && payload.command === "answerAll");
}

export function watchForOwnRolls(): void {
  const check = (message: ChatMessage): void => void rollIfAsked(cardOf(message));
  Hooks.on("createChatMessage", check);
  Hooks.on("updateChatMessage", check);
  Hooks.once("ready", () => {
    for (const card of allCards()) if (card.question && !isAnswered(card)) void rollIfAsked(card);
  });
}
