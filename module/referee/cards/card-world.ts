/**
 * All that a card's life cycle reads from Foundry or writes to it. The life cycle is handed this object, so tests can
 * hand it one that lives in memory. Any write may fail, before or after it takes effect.
 */
import type { Card, Milestone, Participant } from "../../data/card.ts";
import { allCards, cardOf } from "../../data/message.ts";
import { localize, paragraph } from "../../platform/text.ts";
import { creationOptions, type Changes } from "../../platform/updates.ts";
import type { RollNeed } from "../../rules/engine/needs.ts";
import { isSame } from "../../rules/model/change.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { isInPlay } from "../fights/foe-orders.ts";
import { rollFor } from "../world/dice.ts";
import { actorOf, fighterOf, isFighter, sceneAround, tokenOf } from "../world/scene.ts";
import { setting } from "../world/settings.ts";
import { carryOut } from "../writes/carry-out.ts";
import { planWrites } from "../writes/plan.ts";
import { amendQuietTurns, quietTurns } from "./quiet-turns.ts";
import type { CardUser } from "./rights.ts";
import { publicHeading } from "./secrets.ts";
import { audienceOf, cardUserOf, diceAudienceOf } from "./users.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    /** Each is called on the referee alone, with a copy of the card. */
    interface HookConfig {
      /** Before anything is rolled or spent. Return `false` to refuse the exchange. */
      "strikeworks.preExchange": (card: Card) => boolean | void;
      /** The result is known, and nothing but its costs has been written. Called again after a correction. */
      "strikeworks.exchangeResolved": (card: Card) => void;
      /** Before `card.changes` are written. Return `false` to leave the card unapplied. */
      "strikeworks.preApply": (card: Card) => boolean | void;
      /** Every change has been written. */
      "strikeworks.exchangeApplied": (card: Card) => void;
      /** The changes have been taken back, by Undo or by opening the card again. */
      "strikeworks.exchangeUndone": (card: Card) => void;
    }
  }
}

/** A fighter as a card shows them: with the token's name and picture, since the actor's own may be a secret. */
function participant(id: string): Participant | null {
  const actor = actorOf(id);
  if (!actor) return null;
  const token = tokenOf(actor);
  const img = (token ?? actor.prototypeToken).texture.src ?? "";
  return { id, name: fighterOf(actor).name, img, hidden: token?.hidden ?? false };
}

/** The fighters whose tokens are hidden, on the map that this one stands on. */
function hiddenAround(id: string): string[] {
  const actor = actorOf(id);
  const tokens = (actor && tokenOf(actor)?.parent?.tokens.contents) ?? [];
  return tokens.flatMap(({ hidden, actor: other }) => (hidden && isFighter(other) ? other.uuid : []));
}

/** The players online who own a fighter, starting with the one whose character it is. */
function playersOf(id: string): CardUser[] {
  const owners = game.users.filter((user) => user.active && !user.isGM && cardUserOf(user).owns(id));
  return owners.sort((a, b) => Number(b.character?.uuid === id) - Number(a.character?.uuid === id)).map(cardUserOf);
}

/** Whether a fighter's choices are made by the NPCs' policy, with nobody asked. */
function playsItself(id: string): boolean {
  const actor = actorOf(id);
  if (!actor) return false;
  return actor.system.autoDefend || (setting("npcsDefend") && !actor.hasPlayerOwner) || isInPlay(actor);
}

/** Names the actor and token, so that other modules can tell whose card it is, unless that token is hidden. */
function speakerOf({ declaration, cast }: Card, alias: string): ChatMessage.SpeakerData {
  const acting = cast.find(({ id, hidden }) => id === declaration?.actor && !hidden);
  const actor = acting ? actorOf(acting.id) : null;
  const token = actor && tokenOf(actor);
  return { alias, actor: actor?.id ?? null, token: token?.id ?? null, scene: token?.parent?.id ?? null };
}

/** `content` and the speaker are for exports and other modules, so they hold only what everyone may know. */
function messageData(card: Card): { _id: string; whisper: string[] } & Changes {
  const { speaker, summary } = publicHeading(card);
  const [whisper, system] = [audienceOf(card) ?? [], { json: JSON.stringify(card) }];
  return { _id: card.id, whisper, content: paragraph(summary), speaker: speakerOf(card, localize(speaker)), system };
}

/** Creates or updates the cards' messages. Those that are already in the chat are stored by one write. */
async function save(...cards: Card[]): Promise<void> {
  for (const data of cards.filter(({ id }) => !game.messages.has(id)).map(messageData))
    await ChatMessage.create({ ...data, type: "exchange" }, { ...creationOptions(data.whisper), keepId: true });
  const isStored = (card: Card): boolean => isSame(cardOf(game.messages.get(card.id)), card);
  const stale = cards.filter((card) => !isStored(card) && cardOf(game.messages.get(card.id)));
  if (stale.length > 0) await ChatMessage.updateDocuments(stale.map(messageData));
  if (!cards.every(isStored)) throw new Refusal(say("Card.Refusal.NotStored"));
}

export const CARD_WORLD = {
  /** The scene around these fighters as it is now. Those who are gone are left out. */
  scene: sceneAround,
  hiddenAround,
  participant,
  playersOf,
  playsItself,
  appliesAutomatically: (): boolean => setting("autoApply"),

  card: (id: string): Card | null => cardOf(game.messages.get(id)),
  cards: allCards,
  quietTurns,
  amendQuietTurns,
  newId: (): string => foundry.utils.randomID(),
  refereeId: (): string => game.user.id,

  save,
  plan: planWrites,
  carryOut,
  roll: (need: RollNeed, card: Card): Promise<readonly number[]> =>
    rollFor(need, { interactive: false, ...(!need.routine && { shownTo: diceAudienceOf(card) }) }),

  /** False if another module vetoes the step. */
  allows: (step: "preExchange" | "preApply", card: Card): boolean =>
    Hooks.call(`strikeworks.${step}`, structuredClone(card)),
  /** Whether any module listens to `preApply`. */
  mayVeto: (): boolean => Boolean(Hooks.events["strikeworks.preApply"]?.length),
  announce: (milestone: Milestone, card: Card): void =>
    void Hooks.callAll(`strikeworks.${milestone}`, structuredClone(card)),
};

/** The type is taken from the real object, so that "go to definition" on a member leads to the code that runs. */
export type CardWorld = typeof CARD_WORLD;
