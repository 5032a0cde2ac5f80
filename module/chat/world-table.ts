/** The card's `Table`, in Foundry. It runs on the referee alone. */
import { amendQuietTurns, quietTurns } from "../documents/quiet-turns.ts";
import { actorOf, fighterOf, sceneAround, tokenOf } from "../documents/scene.ts";
import { setting } from "../documents/settings.ts";
import { planWrites, type WritePlan } from "../documents/write-plan.ts";
import { carryOut } from "../documents/writes.ts";
import { localize, paragraph } from "../platform/text.ts";
import type { Changes } from "../platform/updates.ts";
import { creationOptions } from "../platform/visibility.ts";
import { rollFor } from "../referee/dice.ts";
import { isSame } from "../rules/model/change.ts";
import { Refusal, say } from "../rules/model/text.ts";
import { allCards, cardOf } from "./message.ts";
import type { Card, Participant } from "./play/card.ts";
import type { Seat, Table } from "./play/table.ts";
import { audienceOf, diceAudienceOf, seatOf } from "./seats.ts";
import { publicHeading } from "./view/secrets.ts";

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

/** The token's name and picture, since the actor's own may be a secret. */
function participant(id: string): Participant | null {
  const actor = actorOf(id);
  if (!actor) return null;
  const token = tokenOf(actor);
  const img = (token ?? actor.prototypeToken).texture.src ?? "";
  return { id, name: fighterOf(actor).name, img, hidden: token?.hidden ?? false };
}

function playersOf(id: string): Seat[] {
  const owners = game.users.filter((user) => user.active && !user.isGM && seatOf(user).owns(id));
  return owners.sort((a, b) => Number(b.character?.uuid === id) - Number(a.character?.uuid === id)).map(seatOf);
}

function playsItself(id: string): boolean {
  const actor = actorOf(id);
  return actor !== null && (actor.system.autoDefend || (setting("npcsDefend") && !actor.hasPlayerOwner));
}

/** `content` and the speaker are for exports and other modules, so they hold only what everyone may know. */
function messageData(card: Card): { _id: string; whisper: string[] } & Changes {
  const { speaker, summary } = publicHeading(card);
  const [whisper, system] = [audienceOf(card) ?? [], { json: JSON.stringify(card) }];
  return { _id: card.id, whisper, content: paragraph(summary), speaker: { alias: localize(speaker) }, system };
}

async function save(...cards: Card[]): Promise<void> {
  for (const data of cards.filter(({ id }) => !game.messages.has(id)).map(messageData))
    await ChatMessage.create({ ...data, type: "exchange" }, { ...creationOptions(data.whisper), keepId: true });
  const isStored = (card: Card): boolean => isSame(cardOf(game.messages.get(card.id)), card);
  const stale = cards.filter((card) => !isStored(card) && cardOf(game.messages.get(card.id)));
  if (stale.length > 0) await ChatMessage.updateDocuments(stale.map(messageData));
  if (!cards.every(isStored)) throw new Refusal(say("Card.Refusal.NotStored"));
}

export const WORLD_TABLE: Table = {
  scene: sceneAround,
  participant,
  playersOf,
  playsItself,
  appliesAutomatically: () => setting("autoApply"),
  card: (id) => cardOf(game.messages.get(id)),
  cards: allCards,
  quietTurns,
  amendQuietTurns,
  newId: () => foundry.utils.randomID(),
  refereeId: () => game.user.id,
  save,
  plan: planWrites,
  carryOut: (plan) => carryOut(plan as WritePlan),
  roll: (need, card) => rollFor(need, { interactive: false, ...(!need.routine && { shownTo: diceAudienceOf(card) }) }),
  allows: (step, card) => Hooks.call(`strikeworks.${step}`, structuredClone(card)),
  mayVeto: () => Boolean(Hooks.events["strikeworks.preApply"]?.length),
  announce: (milestone, card) => void Hooks.callAll(`strikeworks.${milestone}`, structuredClone(card)),
};
