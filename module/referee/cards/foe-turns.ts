/** A foe's turn as cards: one for each move, and one Undo for them all. */
import { isOpen, isWithdrawn, newCard, type Card, type FoeTurn } from "../../data/card.ts";
import type { WritePlan } from "../../data/write-plan.ts";
import { fighterIn, type Scene } from "../../rules/engine/exchange.ts";
import { apply } from "../../rules/engine/settle.ts";
import { isSame, possessionOf, type Change } from "../../rules/model/change.ts";
import { say, type Text } from "../../rules/model/text.ts";
import { step, type FightState, type Move } from "../../rules/tactics/moves.ts";
import type { Decision } from "../../rules/tactics/policy.ts";
import { appliedIn } from "../../rules/undo/history.ts";
import { snapshotOf } from "../../rules/undo/snapshot.ts";
import { stopFoes } from "../fights/foe-orders.ts";
import { show } from "../fights/turns.ts";
import { isFight, type Fight } from "../world/combatants.ts";
import type { CardWorld } from "./card-world.ts";
import { pricedOffers, withParticipants } from "./draft.ts";
import { begin, takeAutomaticOffers } from "./life-cycle.ts";
import { titleOf } from "./opening.ts";
import { cancelOrUndo, followUpsOf } from "./withdrawal.ts";
import { latestOrder, saveAndWrite } from "./writing.ts";

/** The cards of a turn that still stand, oldest first. */
export function cardsOfTurn(world: CardWorld, turn: FoeTurn): Card[] {
  return world.cards().filter((card) => isSame(card.foeTurn, turn) && !isWithdrawn(card));
}

function quietTitle(scene: Scene, move: Move): Text {
  const fighter = fighterIn(scene, move.fighter);
  if (!("weapon" in move)) return say("Card.Moves", { name: fighter.name });
  const item = possessionOf(fighter, move.weapon)?.name ?? "";
  return say(`Foes.Card.${move.kind}`, { name: fighter.name, item });
}

/** A walk or a change of weapon is no exchange, but it gets a card that can be undone and can carry offers. */
async function postQuietMove(world: CardWorld, blank: Card, state: FightState, move: Move): Promise<void> {
  const { scene } = state;
  const { log, offers, changes } = step(state, move).scene.outcome;
  const plan = world.plan(scene, changes);
  const card = withParticipants(world, {
    ...blank,
    status: "applied",
    log,
    changes,
    offers: pricedOffers(scene, offers),
    snapshot: snapshotOf(scene, [move.fighter]),
    applied: appliedIn(scene, plan.inverse, latestOrder(world) + 1),
  });
  await takeAutomaticOffers(world, await saveAndWrite(world, card, { plan, milestone: null }));
}

export async function playFoeMove(
  world: CardWorld,
  state: FightState,
  { move, why }: Decision,
  foeTurn: FoeTurn,
): Promise<void> {
  const { scene } = state;
  const declaration = move.kind === "perform" ? move.declaration : null;
  const title = declaration ? titleOf(scene, declaration) : quietTitle(scene, move);
  const heading = { id: world.newId(), ruleset: scene.ruleset.id, by: world.refereeId(), declaration, title };
  const card = { ...newCard({ ...heading, visibility: "public" }), foeTurn, why };
  await (declaration ? begin(world, card, declaration) : postQuietMove(world, card, state, move));
}

/** A world that remembers what it is told to write, and writes nothing. */
function rehearsalOf(world: CardWorld): CardWorld {
  const saved = new Map<string, Card>();
  const planned = new Map<WritePlan, readonly Change[]>();
  const written: (readonly Change[])[] = [];
  const afterWriting = (scene: Scene, changes: readonly Change[]): Scene => {
    const here = changes.filter(({ who }) => scene.fighters.some(({ id }) => id === who));
    return { ...scene, fighters: apply(scene, here).fighters };
  };
  return {
    ...world,
    scene: (fighters) => written.reduce(afterWriting, world.scene(fighters)),
    card: (id) => saved.get(id) ?? world.card(id),
    cards: () => world.cards().map((card) => saved.get(card.id) ?? card),
    save: async (...cards) => cards.forEach((card) => saved.set(card.id, card)),
    plan(scene, changes) {
      const plan = world.plan(scene, changes);
      planned.set(plan, changes);
      return plan;
    },
    carryOut: async (plan) => void written.push(planned.get(plan) ?? []),
    amendQuietTurns: async () => undefined,
    announce: () => undefined,
  };
}

async function withdrawAll(world: CardWorld, cards: readonly Card[]): Promise<void> {
  for (const { id } of cards.toReversed()) {
    const card = world.card(id);
    if (!card) continue;
    await withdrawAll(world, followUpsOf(world, card));
    await cancelOrUndo(world, world.card(id) ?? card);
  }
}

/** If no other card has been played since, the turn goes back to the foe, for the GM to play by hand. */
async function returnTurn(
  world: CardWorld,
  fight: Fight,
  undone: Card,
  { fighter, round, turn }: FoeTurn,
): Promise<void> {
  const since = world.cards().slice(world.cards().findIndex(({ id }) => id === undone.id));
  if (since.some((card) => (card.declaration ?? card.foeTurn) && !isWithdrawn(card))) return;
  const { encounter } = fight.system;
  const turns = encounter.order.flatMap((each, index) => (each.fighter === fighter ? index : []));
  const index = turns[turn] ?? Infinity;
  if (encounter.round === round && index < encounter.index) await show(fight, { ...encounter, index }, -1);
}

/**
 * Cancel takes back one card, and Undo the whole turn with the reactions that it drew, or else none of it.
 * Either stops the foes, who would only make the same move again.
 */
export async function takeBackFoeMove(world: CardWorld, card: Card, turn: FoeTurn): Promise<void> {
  const fight = game.combats.get(turn.fight);
  await stopFoes(fight);
  if (isOpen(card)) {
    await cancelOrUndo(world, card);
    return;
  }
  const cards = cardsOfTurn(world, turn);
  await withdrawAll(rehearsalOf(world), cards);
  await withdrawAll(world, cards);
  if (isFight(fight)) await returnTurn(world, fight, card, turn);
}
