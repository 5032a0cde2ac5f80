/** What the buttons on a card do. A command that comes too late, as a second click does, changes nothing. */
import { isOpen, isWithdrawn, questionsOf, type Card } from "../../data/card.ts";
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

/** Takes answers by the keys of their questions. For a roll, no answer has the referee roll it. */
async function takeAnswers(
  world: CardWorld,
  user: CardUser,
  card: Card,
  given: Record<string, unknown>,
): Promise<void> {
  const { declaration, revisions } = card;
  const questions = questionsOf(card);
  const asked = [...questions, ...revisions].filter(({ key }) => Object.hasOwn(given, key));
  if (asked.length === 0 || !declaration || !isOpen(card)) return;
  const answers = { ...card.answers };
  for (const { key, need } of asked) {
    requireRight(mayAnswer(card, user, need));
    answers[key] = checked(
      user,
      need,
      need.kind === "roll" ? (given[key] ?? (await world.roll(need, card))) : given[key],
    );
  }
  const awaited = questions.filter((question) => asked.includes(question));
  if (awaited.length === 0) {
    requireNoFollowUp(world, card);
    await storeDraft(world, await draft(world, { ...card, answers, superseded: undefined }, declaration));
    return;
  }
  // Another card may have spent the reaction since this one drew its buttons.
  const played = await proceed(world, { ...card, answers }, declaration);
  if (awaited.some(({ key }) => !(key in played.answers))) throw new Refusal(say("Card.Refusal.Overtaken"));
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
export function correctionOf({ modifiers }: Pick<Declaration, "modifiers">): number {
  return modifiers?.find(isCorrection)?.value ?? 0;
}

function correctedModifiers({ modifiers = [] }: Pick<Declaration, "modifiers">, value: number): Modifier[] {
  return [
    ...modifiers.filter((stated) => !isCorrection(stated)),
    ...(value ? [{ label: say(CORRECTION), value }] : []),
  ];
}

/** Plays a card again on the same dice, as the GM has changed it. */
async function amend(
  { world, user, card }: Pick<CommandContext<"correct">, "world" | "user" | "card">,
  change: (declaration: Declaration) => Declaration,
): Promise<void> {
  requireRight(user.isGM);
  const { declaration } = card;
  if (!declaration || !isOpen(card)) return;
  requireNoFollowUp(world, card);
  const changed = change(declaration);
  // A new target makes their own choices. Those of several targets are kept by row.
  const keepsChoices = changed.target === declaration.target || changed.targets !== undefined;
  const kept = Object.entries(card.answers).filter(([, old]) => keepsChoices || typeof old !== "string");
  const held = {
    ...card,
    superseded: undefined,
    answers: Object.fromEntries(kept),
    held: card.held || card.status === "resolved",
  };
  await storeDraft(world, await draft(world, held, changed));
}

function withRows(declaration: Declaration, targets: readonly string[]): Declaration {
  return { ...declaration, targets, target: targets[0] ?? null };
}

/** On a card with several targets, `target` is someone to add to them. */
function correct(context: CommandContext<"correct">): Promise<void> {
  const { modifier, target, row } = context.request;
  const damage = context.request.damage ?? undefined;
  return amend(context, (declaration) => {
    const { targets, corrections = [] } = declaration;
    if (row !== undefined) {
      const own = { target: row, modifiers: correctedModifiers({}, modifier), damage };
      return { ...declaration, corrections: [...corrections.filter((each) => each.target !== row), own] };
    }
    // Damage that the GM enters on a miss must land, even if it equals the damage that the declaration stated.
    const statedDamage = context.card.strikes[0]?.harm === null && !modifier ? undefined : declaration.statedDamage;
    const corrected = { ...declaration, modifiers: correctedModifiers(declaration, modifier), damage, statedDamage };
    return targets
      ? withRows(corrected, [...new Set([...targets, ...(target ? [target] : [])])])
      : { ...corrected, target };
  });
}

function dropRow(context: CommandContext<"drop">): Promise<void> {
  return amend(context, (declaration) => {
    const { targets } = declaration;
    return targets
      ? withRows(
          declaration,
          targets.filter((id) => id !== context.request.row),
        )
      : declaration;
  });
}

const COMMANDS: { [Name in Command["command"]]: (order: CommandContext<Name>) => Promise<void> } = {
  answer: ({ world, user, card, request }) => takeAnswers(world, user, card, { [request.key]: request.answer }),
  answerAll: ({ world, user, card, request }) => takeAnswers(world, user, card, request.answers),
  apply,
  take,
  correct,
  drop: dropRow,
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
