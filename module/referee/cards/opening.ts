/** Where cards come from: a user's intent, or something that the fight itself has to tell. */
import { newCard, type Card } from "../../data/card.ts";
import { checkIntent, restIntent } from "../../rules/campaign/intents.ts";
import { checkSteps } from "../../rules/engine/action-errors.ts";
import type { Declaration } from "../../rules/engine/declaration.ts";
import { replay } from "../../rules/engine/drivers.ts";
import { Exchange, fighterIn, type Outcome, type Scene } from "../../rules/engine/exchange.ts";
import { actionOf } from "../../rules/engine/known-actions.ts";
import { declare, type Intent } from "../../rules/engine/menu.ts";
import { perform } from "../../rules/engine/perform.ts";
import type { Change } from "../../rules/model/change.ts";
import type { Fighter } from "../../rules/model/fighter.ts";
import { Refusal, refusalIn, say, type Text } from "../../rules/model/text.ts";
import type { Played } from "../../rules/undo/history.ts";
import type { CardWorld } from "./card-world.ts";
import { pricedOffers, withParticipants } from "./draft.ts";
import { begin, lapseOffers, takeAutomaticOffers } from "./life-cycle.ts";
import type { CardUser } from "./rights.ts";
import { GM_ONLY, type DeclareRequest } from "./schemas.ts";
import { finishAllWriting, saveAndWrite } from "./writing.ts";

/** The new card's id, or why the rules object to something that this GM may overrule. */
export type Opening = { readonly card: string } | { readonly objection: Text };

function intentFrom(fighter: Fighter, { check, rest, ...intent }: DeclareRequest["intent"]): Intent {
  const { actor, target, modifiers, advantage } = intent;
  if (check) return { actor, target, modifiers, advantage, ...checkIntent(fighter, check) };
  return rest ? { actor, target: null, ...restIntent(rest) } : intent;
}

export function titleOf(scene: Scene, { actor, action, label, weapon }: Declaration): Text {
  if (action !== undefined) return actionOf(scene.ruleset, fighterIn(scene, actor), action).name;
  return label ?? weapon?.name ?? say("Card.Untitled");
}

function objectionTo(scene: Scene, declaration: Declaration): Text | null {
  try {
    replay(perform(new Exchange(scene), declaration), {});
    return null;
  } catch (error) {
    return refusalIn(error);
  }
}

/**
 * Serves `DECLARE`: checks that the user may ask it, freezes the intent into a declaration, and begins a card. The card
 * takes the id of the request, so a request that is sent again finds it.
 */
export async function openCard(
  world: CardWorld,
  user: CardUser,
  id: string,
  request: DeclareRequest,
): Promise<Opening> {
  await finishAllWriting(world);
  if (world.card(id)) return { card: id };
  const forbidden = GM_ONLY.find((field) => request.intent[field] !== undefined);
  if (!user.isGM && forbidden) throw new Refusal(say("Card.Refusal.GMField", { field: forbidden }));
  const { intent } = request;
  if (!user.isGM && !user.owns(intent.actor)) throw new Refusal(say("Card.Refusal.NotYours"));
  if (intent.steps) checkSteps(intent.steps);

  const scene = world.scene([intent.actor, intent.target ?? intent.actor, ...(intent.targets ?? [])]);
  if (intent.target !== null) fighterIn(scene, intent.target);
  const fighter = fighterIn(scene, intent.actor);
  const declared = declare(scene, fighter, intentFrom(fighter, intent));
  // An area catches the hidden too, who are otherwise kept out of the scene.
  const isPlaced = declared.targets !== undefined && intent.targets === undefined;
  const whole = isPlaced ? world.scene([intent.actor, ...world.hiddenAround(intent.actor)]) : scene;
  const declaration = isPlaced ? declare(whole, fighter, intentFrom(fighter, intent)) : declared;
  const objection = user.isGM ? objectionTo(whole, declaration) : null;
  if (objection && !objectionTo(whole, { ...declaration, override: true })) return { objection };

  // A public card for a hidden fighter's check would tell the players that someone is there.
  const isSecret = user.isGM && intent.check && world.participant(intent.actor)?.hidden;
  const visibility = isSecret && request.visibility === "public" ? "gm" : request.visibility;
  const heading = { id, ruleset: scene.ruleset.id, by: user.id, visibility, declaration };
  const earlier = world.cards().map((card) => card.id);
  await begin(world, newCard({ ...heading, title: titleOf(scene, declaration) }), declaration);
  // Outside a fight no turn ever ends, so offers last until the next thing is done.
  if (scene.round === 0) await lapseOffers(world, (card) => earlier.includes(card.id) && isAbout(card, scene));
  return { card: id };
}

function isAbout({ cast }: Card, { fighters }: Scene): boolean {
  return cast.some(({ id }) => fighters.some((fighter) => fighter.id === id));
}

/** What a turn or a token's move has to tell and to offer. */
interface Notice extends Pick<Outcome, "log" | "offers"> {
  /** Still to be written. */
  readonly changes?: readonly Change[];
  /** The record of a turn, whose changes have been written already. */
  readonly turn?: Pick<Played, "clock" | "applied">;
}

/** Writes a notice's changes, and posts it as a card if it has anything to tell or offer. Gives that card's id. */
export async function postNotice(world: CardWorld, scene: Scene, title: Text, notice: Notice): Promise<string | null> {
  const { log, offers, changes = [], turn } = notice;
  const plan = world.plan(scene, changes);
  if (offers.length === 0 && !log.some((entry) => "text" in entry)) {
    await world.carryOut(plan);
    return null;
  }
  const heading = { id: world.newId(), ruleset: scene.ruleset.id, by: world.refereeId(), title };
  const blank = newCard({ ...heading, visibility: "public", declaration: null });
  const card = withParticipants(world, { ...blank, status: "applied", log, offers: pricedOffers(scene, offers) });
  await takeAutomaticOffers(world, await saveAndWrite(world, { ...card, ...turn }, { plan, milestone: null }));
  return card.id;
}
