import type { LogEntry, NoteEntry } from "../../rules/engine/log.ts";
import { say, type Text } from "../../rules/model/text.ts";
import { isWithdrawn, type Card, type StrikeSummary } from "../play/card.ts";
import { mayAnswer, mayApply, seesResults } from "../play/rights.ts";
import {
  commandViews,
  offerViews,
  questionView,
  revisionViews,
  type CommandView,
  type OfferView,
  type QuestionView,
  type RevisionView,
} from "./choices-view.ts";
import { isolated } from "./isolation.ts";
import { logView, type LogView, type Voice } from "./log-view.ts";
import { logFor, masked, nameOf, titleFor, unseenBy, type Viewer } from "./secrets.ts";

const RESULT_ICONS = {
  critical: "fa-burst",
  hit: "fa-droplet",
  harmless: "fa-shield",
  turned: "fa-shield-halved",
  mishap: "fa-triangle-exclamation",
  miss: "fa-wind",
} as const satisfies Record<StrikeSummary["result"], string>;

const STATUS_ICONS = {
  waiting: "fa-hourglass-half",
  resolved: "fa-hourglass-half",
  applied: "fa-check",
  cancelled: "fa-ban",
  undone: "fa-rotate-left",
} as const;

interface Portrait {
  readonly name: string;
  readonly img: string;
}

interface Headline {
  readonly result: StrikeSummary["result"] | "contest";
  readonly icon: string;
  readonly text: string;
  readonly amount: number | null;
  readonly detail: string;
}

/** All that the template draws, as plain words for one viewer. */
interface CardView extends LogView {
  readonly id: string;
  readonly state: Card["status"] | "sealed";
  readonly title: string;
  readonly means: string;
  readonly actor: Portrait | null;
  readonly target: Portrait | null;
  readonly headlines: readonly Headline[];
  readonly question: QuestionView | null;
  readonly revisions: readonly RevisionView[];
  readonly offers: readonly OfferView[];
  readonly status: { readonly text: string; readonly icon: string } | null;
  readonly commands: readonly CommandView[];
}

function headlineOf({ declaration }: Card, strike: StrikeSummary, voice: Voice): Headline {
  const { attacker, target, result, harm, armored } = strike;
  const hurts = harm !== null && harm.amount > 0;
  const isDeclared = attacker === declaration?.actor && (declaration.target ?? target) === target;
  const details = [
    hurts && say(`Aspect.${harm.aspect}`),
    harm?.place,
    !isDeclared && say("Card.Against", { name: voice.name(attacker), target: voice.name(target) }),
  ];
  return {
    result,
    icon: RESULT_ICONS[result],
    text: voice.words(say(armored ? "Card.Armored" : `Card.Result.${result}`)),
    amount: hurts ? harm.amount : null,
    detail: details.flatMap((detail) => (detail ? voice.words(detail) : [])).join(" · "),
  };
}

function contestHeadline({ text, contest = "" }: NoteEntry, voice: Voice): Headline {
  return { result: "contest", icon: "fa-trophy", text: voice.words(text), amount: null, detail: voice.words(contest) };
}

function isCheck({ strikes, log }: Card): boolean {
  return strikes.length === 0 && log.some((entry) => entry.kind === "roll" && entry.verdict);
}

function statusOf(card: Card, viewer: Viewer): { text: Text; icon: string } | null {
  const { status, question, reason } = card;
  const icon = STATUS_ICONS[status];
  if (!card.declaration || mayApply(card, viewer)) return null;
  if (question && question.need.kind !== "roll" && mayAnswer(card, viewer, question.need)) return null;
  // A check that alters nothing has nothing to call applied.
  if (card.applied?.inverse.length === 0 && isCheck(card) && seesResults(card, viewer)) return null;
  if (isWithdrawn(card)) {
    const told = reason && (viewer.knows(card.declaration.actor) ? reason : null);
    return { text: told ? say("Card.CancelledBecause", { reason: told }) : say(`Card.Status.${status}`), icon };
  }
  // Whether there is anything to apply would tell a hit from a miss.
  if (!seesResults(card, viewer)) return { text: say("Card.Status.sealed"), icon: "fa-eye-slash" };
  return { text: say(`Card.Status.${status}`, question ? { name: nameOf(card, question.need.who) } : {}), icon };
}

export function viewOf(card: Card, viewer: Viewer, localize: (text: Text) => string): CardView {
  const unseen = unseenBy(viewer, card);
  const words = (text: Text): string => localize(isolated(masked(text, unseen)));
  const voice: Voice = { words, name: (id) => words(nameOf(card, id)) };
  const portrait = (id: string | null | undefined): Portrait | null => {
    const participant = card.cast.find((each) => each.id === id);
    return participant
      ? { name: words(participant.name), img: unseen.includes(participant) ? "" : participant.img }
      : null;
  };
  const open = seesResults(card, viewer);
  const { title, means } = titleFor(viewer, card);
  const status = statusOf(card, viewer);
  // A blow in return that comes to nothing needs no headline of its own.
  const strikes = open ? card.strikes.filter(({ harm }, index) => index === 0 || harm !== null) : [];
  const log = logFor(viewer, card);
  // Beside a strike, a contest is only one of the things that happened.
  const isHeadline = (entry: LogEntry): entry is NoteEntry => "contest" in entry && !card.declaration?.weapon;
  const rest = log.filter((entry) => !isHeadline(entry));
  return {
    ...logView(rest, voice),
    id: card.id,
    state: open || isWithdrawn(card) ? card.status : "sealed",
    title: words(title),
    means: words(means ?? ""),
    actor: portrait(card.declaration?.actor),
    target: portrait(card.declaration?.target),
    headlines: [
      ...log.filter(isHeadline).map((entry) => contestHeadline(entry, voice)),
      ...strikes.map((strike) => headlineOf(card, strike, voice)),
    ],
    question: questionView(card, viewer, voice),
    revisions: revisionViews(card, viewer, voice),
    offers: offerViews(card, viewer, voice),
    status: status && { text: words(status.text), icon: status.icon },
    commands: commandViews(card, viewer, voice),
  };
}
