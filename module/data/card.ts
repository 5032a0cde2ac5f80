/** A card: one exchange, as its chat message stores it. `message.system.card` is one of these. */
import * as v from "valibot";
import { VISIBILITIES, type Visibility } from "../platform/updates.ts";
import type { Declaration, Offer } from "../rules/engine/declaration.ts";
import type { AdjustNeed, ChoiceNeed, Option, RollNeed } from "../rules/engine/needs.ts";
import type { Aspect } from "../rules/model/terms.ts";
import type { Text } from "../rules/model/text.ts";
import type { Played } from "../rules/undo/history.ts";
import type { Amendment } from "../rules/undo/undo.ts";
import type { WritePlan } from "./write-plan.ts";

/** `waiting` for an answer, then `resolved` until it is `applied`. Taken back, it is `cancelled` or `undone`. */
const STATUSES = ["waiting", "resolved", "applied", "cancelled", "undone"] as const;
export type Status = (typeof STATUSES)[number];

/** A fighter's name, picture and visibility when the card was last played. */
export interface Participant {
  readonly id: string;
  readonly name: string;
  readonly img: string;
  readonly hidden: boolean;
}

export interface PricedOption extends Option {
  readonly price: readonly Text[];
  /** The slug of the action that it is, if it is no ordinary defence. */
  readonly action?: string;
}

export interface PricedChoice extends ChoiceNeed {
  readonly options: readonly PricedOption[];
}

export interface Question {
  readonly key: string;
  readonly need: RollNeed | PricedChoice | AdjustNeed;
  /** The id of the player who makes this roll. */
  readonly roller: string | null;
}

/** A choice that was made for the time being, and can be changed until the card is applied. */
export interface Revision {
  readonly key: string;
  readonly need: PricedChoice;
  readonly answer: string;
}

export interface CardOffer extends Offer {
  readonly price: readonly Text[];
  readonly state: "open" | "taken" | "passed" | "lapsed";
}

export interface StrikeSummary {
  readonly attacker: string;
  readonly target: string;
  readonly result: "critical" | "hit" | "harmless" | "turned" | "mishap" | "miss";
  readonly harm: { readonly amount: number; readonly aspect: Aspect; readonly place: Text | null } | null;
  /** Armour took all of it. */
  readonly armored?: true;
  /** On a card with several targets, the one whose row this belongs to. */
  readonly row?: string;
}

/** The hook to call once a write has finished. */
export type Milestone = "exchangeResolved" | "exchangeApplied" | "exchangeUndone";

export interface PendingWrite {
  readonly plan: WritePlan;
  readonly milestone: Milestone | null;
  /** For an undo: corrections to what later cards have recorded, now that this one never happened. */
  readonly amendments?: readonly Amendment[];
}

/** Marks a move that a foe made by itself. The cards of one turn are undone together. */
export interface FoeTurn {
  readonly fight: string;
  readonly fighter: string;
  readonly round: number;
  /** Which of the fighter's turns in the round it is, from 0. */
  readonly turn: number;
}

/** Plain JSON. `Played` has the fields that undo needs: the declaration, the answers, the log and the changes. */
export interface Card extends Played {
  readonly status: Status;
  /** The user who declared it. */
  readonly by: string;
  readonly visibility: Visibility;
  /** Null for a notice: a card that only reports a turn or a token's move, with any offers that it brings. */
  readonly declaration: Declaration | null;
  readonly title: Text;
  /** The card whose offer it took up. */
  readonly parent: string | null;
  readonly foeTurn?: FoeTurn;
  /** Why a foe chose this move, for the GM. */
  readonly why?: Text;
  /** Everyone whom the card names. */
  readonly cast: readonly Participant[];

  /** The fighters whose players it has asked for something. */
  readonly asked?: readonly string[];
  /** The first thing that it waits for. */
  readonly question: Question | null;
  /** What the rows of its other targets wait for at the same time. */
  readonly moreQuestions?: readonly Question[];
  /** Choices that were made by default, and can still be changed. */
  readonly revisions: readonly Revision[];
  /** What it told before Apply worked it out again, so that it can show what has changed. */
  readonly superseded?: Pick<Card, "log" | "strikes" | "changes">;
  readonly strikes: readonly StrikeSummary[];
  /** Follow-ups that fighters may now take, each as a card of its own. */
  readonly offers: readonly CardOffer[];

  /** The GM has opened it again, so it waits for Apply whatever the settings say. */
  readonly held: boolean;
  /** Why it was cancelled, if nobody asked for that. */
  readonly reason: Text | null;

  /** Stored before it is carried out and cleared afterwards, so that any referee can finish it. */
  readonly writing: PendingWrite | null;
  /** The latest requests that it has served, so that one sent again does nothing. */
  readonly served: readonly string[];
}

const text = v.union([v.string(), v.looseObject({ key: v.string() })]);
const need = v.looseObject({ kind: v.picklist(["roll", "choice", "adjust"]), name: v.string(), who: v.string() });
const asking = v.looseObject({ key: v.string(), need, roller: v.nullable(v.string()) });
const declaration = v.looseObject({ actor: v.string(), target: v.nullable(v.string()) });
/** A change or an entry of the log. */
const entry = v.looseObject({ kind: v.string(), who: v.string() });
const entries = v.array(entry);
const strikes = v.array(v.looseObject({ attacker: v.string(), target: v.string(), result: v.string() }));

/** Checks every field, and what identifies each entry of a list. The rules, and modules' rules, own what lies deeper. */
const CardSchema = v.looseObject({
  id: v.string(),
  status: v.picklist(STATUSES),
  ruleset: v.string(),
  by: v.string(),
  visibility: v.picklist(VISIBILITIES),
  declaration: v.nullable(declaration),
  title: text,
  parent: v.nullable(v.string()),
  foeTurn: v.optional(v.looseObject({ fight: v.string(), fighter: v.string(), round: v.number(), turn: v.number() })),
  why: v.optional(text),
  cast: v.array(v.looseObject({ id: v.string(), name: v.string(), img: v.string(), hidden: v.boolean() })),
  asked: v.optional(v.array(v.string())),
  question: v.nullable(asking),
  moreQuestions: v.optional(v.array(asking)),
  answers: v.record(v.string(), v.union([v.string(), v.array(v.number())])),
  revisions: v.array(v.looseObject({ key: v.string(), need, answer: v.string() })),
  log: entries,
  strikes,
  offers: v.array(v.looseObject({ label: text, declaration, state: v.string() })),
  payments: v.array(v.looseObject({ change: entry })),
  changes: entries,
  applied: v.nullable(v.looseObject({ inverse: entries, order: v.number() })),
  superseded: v.optional(v.looseObject({ log: entries, strikes, changes: entries })),
  clock: v.optional(v.looseObject({ round: v.number() })),
  snapshot: v.optional(v.looseObject({})),
  openedAfter: v.optional(v.number()),
  held: v.boolean(),
  reason: v.nullable(text),
  writing: v.nullable(v.looseObject({ plan: v.looseObject({ id: v.string(), inverse: entries }) })),
  served: v.array(v.string()),
} satisfies Record<keyof Card, v.GenericSchema>);

export function isCard(value: unknown): value is Card {
  return v.is(CardSchema, value);
}

type Heading = Pick<Card, "id" | "ruleset" | "by" | "visibility" | "declaration" | "title">;

export function newCard(heading: Heading): Card {
  return {
    ...heading,
    status: "waiting",
    parent: null,
    cast: [],
    answers: {},
    question: null,
    revisions: [],
    log: [],
    strikes: [],
    offers: [],
    payments: [],
    changes: [],
    applied: null,
    held: false,
    reason: null,
    writing: null,
    served: [],
  };
}

export function isOpen({ status }: Card): boolean {
  return status === "waiting" || status === "resolved";
}

export function isWithdrawn({ status }: Card): boolean {
  return status === "cancelled" || status === "undone";
}

/** All that a card waits for. */
export function questionsOf({ question, moreQuestions = [] }: Card): Question[] {
  return question ? [question, ...moreQuestions] : [];
}

/** Those whom a question is put to, or who could step in and answer it. */
export function askedBy({ need }: Question): string[] {
  return [need.who, ...(need.kind === "choice" ? need.options.flatMap(({ by }) => by ?? []) : [])];
}

export function hasDice({ answers }: Card): boolean {
  return Object.values(answers).some((answer) => typeof answer !== "string");
}

/** Everyone whom the card names or changes, its actor and target first. */
export function fightersOf(card: Card): string[] {
  const { declaration, payments, changes, log, offers, applied } = card;
  const named = [
    declaration?.actor,
    declaration?.target,
    ...(declaration?.targets ?? []),
    ...questionsOf(card).flatMap(askedBy),
    ...[...log, ...changes, ...(applied?.inverse ?? [])].map(({ who }) => who),
    ...payments.map(({ change }) => change.who),
    ...offers.flatMap((offer) => [offer.declaration.actor, offer.declaration.target]),
  ];
  return [...new Set(named)].filter((id) => typeof id === "string");
}
