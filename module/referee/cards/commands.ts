/** What the buttons on a card do. A command that comes too late, as a second click does, changes nothing. */
import { isOpen, isWithdrawn, type Card } from "../../data/card.ts";
import type { Declaration } from "../../rules/engine/declaration.ts";
import { isAnswerTo } from "../../rules/engine/drivers.ts";
import type { Modifier } from "../../rules/engine/log.ts";
import type { Answer, Need } from "../../rules/engine/needs.ts";
import { isSame } from "../../rules/model/change.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import type { CardWorld } from "./card-world.ts";
import { draft } from "./draft.ts";
import { takeBackFoeMove } from "./foe-turns.ts";
import { applyCard, proceed, storeDraft, takeAutomaticOffers, takeOffer } from "./life-cycle.ts";
import { mayAnswer, mayApply, mayChoose, mayTake, mayWithdraw, type CardUser } from "./rights.ts";
import type { Command } from "./schemas.ts";
import { cancelOrUndo, reopen, requireNoFollowUp } from "./withdrawal.ts";
import { finishAllWriting, finishWriting } from "./writing.ts";

const REQUESTS_REMEMBERED = 12;
const CORRECTION = "Card.Correction";

interface CommandContext<Name extends Command["command"]> {
  readonly world: CardWorld;
  readonly user: CardUser;
  readonly card: Card;
  readonly requestId: string;
  readonly request: Command & { command: Name };
}

function requireRight(allowed: boolean): void {
  if (!allowed) throw new Refusal(say("Card.Refusal.NotYours"));
}

function checked(user: CardUser, need: Need, given: unknown): Answer {
  const option = need.kind === "choice" ? need.options.find(({ id }) => id === given) : undefined;
  if (option) requireRight(mayChoose(user, need, option));
  if (!isAnswerTo(need, given)) throw new Refusal(option?.blocked ?? say("Card.Refusal.Impossible"));
  return given;
}

async function answer({ world, user, card, request: { key, answer: given } }: CommandContext<"answer">): Promise<void> {
  const { declaration, question, revisions } = card;
  const need = [question, ...revisions].find((asked) => asked?.key === key)?.need;
  if (!need || !declaration || !isOpen(card)) return;
  requireRight(mayAnswer(card, user, need));
  const value = checked(user, need, need.kind === "roll" ? (given ?? (await world.roll(need, card))) : given);
  const answered = { ...card, answers: { ...card.answers, [key]: value } };
  if (key !== question?.key) {
    requireNoFollowUp(world, card);
    await storeDraft(world, await draft(world, { ...answered, superseded: undefined }, declaration));
    return;
  }
  // Another card may have spent the reaction since this one drew its buttons.
  const played = await proceed(world, answered, declaration);
  if (!(key in played.answers)) throw new Refusal(say("Card.Refusal.Overtaken"));
}

async function apply({ world, user, card }: CommandContext<"apply">): Promise<void> {
  if (card.status !== "resolved") return;
  requireRight(mayApply(card, user));
  await takeAutomaticOffers(world, await applyCard(world, card));
}

async function take({ world, user, card, requestId, request }: CommandContext<"take">): Promise<void> {
  const offer = card.offers[request.offer];
  const made = world.card(requestId);
  if (offer?.state !== "open" || (made && isWithdrawn(made))) return;
  requireRight(mayTake(user, offer));
  const applying = mayApply(card, user);
  // The request's id becomes the child card's, which is how a repeat is recognised. If the parent recorded it as served
  // too, a retry after an interruption would be skipped and the child never made.
  const unmarked = { ...card, served: card.served.slice(0, -1) };
  const parent = applying ? await applyCard(world, unmarked) : unmarked;
  const index = parent.offers.findIndex(({ label, declaration: { actor, target } }) =>
    isSame([label, actor, target], [offer.label, offer.declaration.actor, offer.declaration.target]),
  );
  if (index < 0) throw new Refusal(say("Card.Refusal.Overtaken"));
  await takeOffer(world, parent, applying ? index : request.offer, { id: requestId, by: user.id });
  if (applying) await takeAutomaticOffers(world, world.card(card.id) ?? parent);
}

async function takeBack({ world, user, card, request }: CommandContext<"cancel" | "undo">): Promise<void> {
  if (request.command === "cancel" ? !isOpen(card) : card.status !== "applied") return;
  requireRight(mayWithdraw(card, user));
  await (card.foeTurn ? takeBackFoeMove(world, card, card.foeTurn) : cancelOrUndo(world, card));
}

async function openAgain({ world, user, card }: CommandContext<"reopen">): Promise<void> {
  requireRight(user.isGM);
  if (card.applied && card.declaration) await reopen(world, card);
}

function isCorrection({ label }: Modifier): boolean {
  return typeof label !== "string" && label.key === CORRECTION;
}

/** The GM's present correction of the modifier. */
export function correctionOf({ modifiers }: Declaration): number {
  return modifiers?.find(isCorrection)?.value ?? 0;
}

async function correct({
  world,
  user,
  card,
  request: { modifier, target, damage },
}: CommandContext<"correct">): Promise<void> {
  requireRight(user.isGM);
  const { declaration } = card;
  if (!declaration || !isOpen(card)) return;
  requireNoFollowUp(world, card);
  const modifiers = (declaration.modifiers ?? []).filter((stated) => !isCorrection(stated));
  if (modifier) modifiers.push({ label: say(CORRECTION), value: modifier });
  // A new target makes their own choices, on the same dice.
  const kept = Object.entries(card.answers).filter(
    ([, old]) => target === declaration.target || typeof old !== "string",
  );
  const held = {
    ...card,
    superseded: undefined,
    answers: Object.fromEntries(kept),
    held: card.held || card.status === "resolved",
  };
  // Damage that the GM enters on a miss must land, even if it equals the damage that the declaration stated.
  const statedDamage = card.strikes[0]?.harm === null && !modifier ? undefined : declaration.statedDamage;
  await storeDraft(
    world,
    await draft(world, held, { ...declaration, modifiers, target, damage: damage ?? undefined, statedDamage }),
  );
}

const COMMANDS: { [Name in Command["command"]]: (order: CommandContext<Name>) => Promise<void> } = {
  answer,
  apply,
  take,
  correct,
  cancel: takeBack,
  undo: takeBack,
  reopen: openAgain,
  // `serveCommand` finishes an interrupted write before any command, so nothing is left to do here.
  finish: () => Promise.resolve(),
};

/** Serves `CARD_COMMAND`. A request that the card has served before does nothing. */
export async function serveCommand(
  world: CardWorld,
  user: CardUser,
  requestId: string,
  request: Command,
): Promise<void> {
  await finishAllWriting(world);
  const stored = world.card(request.card);
  if (!stored) throw new Refusal(say("Card.Refusal.NoCard"));
  const written = await finishWriting(world, stored);
  if (written.served.includes(requestId)) return;
  const card = { ...written, served: [...written.served, requestId].slice(-REQUESTS_REMEMBERED) };
  const run = COMMANDS[request.command] as (order: CommandContext<Command["command"]>) => Promise<void>;
  await run({ world, user, card, requestId, request });
}
