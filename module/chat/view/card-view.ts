/** Turns a card into the plain words and buttons that its template draws for one user. */
import { isOpen, isWithdrawn, questionsOf, type Card, type StrikeSummary } from "../../data/card.ts";
import { mayAnswer, mayApply, seesResults } from "../../referee/cards/rights.ts";
import { logFor, masked, nameOf, titleFor, unseenBy, type Viewer } from "../../referee/cards/secrets.ts";
import type { LogEntry, NoteEntry } from "../../rules/engine/log.ts";
import { say, type PhraseData, type Text } from "../../rules/model/text.ts";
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
import { logView, type LogView, type Wording } from "./log-view.ts";

/** The blocks of the scripts that are written from right to left, and the marks that change direction. */
const TURNING =
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Isolation marks inside a name are removed, since they could close the pair that is put around it. */
const ISOLATES = /[\u2066-\u2069]/g;

function isolatedValue(value: PhraseData[string]): PhraseData[string] {
  if (typeof value === "number") return value;
  return typeof value === "string" || "key" in value ? isolated(value) : value.map(isolated);
}

/** Keeps a right-to-left name from reordering the words, arrows and figures around it, as `<bdi>` would. */
export function isolated(text: Text): Text {
  if (typeof text === "string") return TURNING.test(text) ? `\u2068${text.replace(ISOLATES, "")}\u2069` : text;
  if (!text.data) return text;
  const data = Object.entries(text.data).map(([name, value]) => [name, isolatedValue(value)] as const);
  return say(text.key, Object.fromEntries(data));
}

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

/** What has come of an exchange, or of one target's row of it, and what that waits for. */
interface ResultView extends LogView {
  readonly headlines: readonly Headline[];
  readonly question: QuestionView | null;
  readonly revisions: readonly RevisionView[];
}

interface RowView extends ResultView, Portrait {
  readonly id: string;
  /** What the declared strike did to this target. Any other strike in the row is among `headlines`. */
  readonly outcome: Headline | null;
  readonly isWaiting: boolean;
  readonly isCorrectable: boolean;
}

/** All that the template draws, as plain words for one viewer. */
interface CardView extends ResultView {
  readonly id: string;
  readonly state: Card["status"] | "sealed";
  readonly title: string;
  readonly means: string;
  readonly actor: Portrait | null;
  readonly target: Portrait | null;
  /** One for each target that the viewer can see, if the declaration could have several. */
  readonly rows: readonly RowView[] | null;
  /** Who acts on how many, where there are rows. */
  readonly who: string | null;
  readonly offers: readonly OfferView[];
  readonly status: { readonly text: string; readonly icon: string } | null;
  readonly commands: readonly CommandView[];
}

function headlineOf({ declaration }: Card, strike: StrikeSummary, wording: Wording): Headline {
  const { attacker, target, result, harm, armored, row } = strike;
  const hurts = harm !== null && harm.amount > 0;
  const isDeclared = attacker === declaration?.actor && (row ?? declaration.target ?? target) === target;
  const details = [
    hurts && say(`Aspect.${harm.aspect}`),
    harm?.place,
    !isDeclared && say("Card.Against", { name: wording.name(attacker), target: wording.name(target) }),
  ];
  return {
    result,
    icon: RESULT_ICONS[result],
    text: wording.words(say(armored ? "Card.Armored" : `Card.Result.${result}`)),
    amount: hurts ? harm.amount : null,
    detail: details.flatMap((detail) => (detail ? wording.words(detail) : [])).join(" · "),
  };
}

function contestHeadline({ text, contest = "" }: NoteEntry, wording: Wording): Headline {
  return {
    result: "contest",
    icon: "fa-trophy",
    text: wording.words(text),
    amount: null,
    detail: wording.words(contest),
  };
}

function isCheck({ strikes, log }: Card): boolean {
  return strikes.length === 0 && log.some((entry) => entry.kind === "roll" && entry.verdict);
}

function statusOf(card: Card, viewer: Viewer): { text: Text; icon: string } | null {
  const { status, reason } = card;
  const icon = STATUS_ICONS[status];
  const questions = questionsOf(card);
  if (!card.declaration || mayApply(card, viewer)) return null;
  if (questions.some(({ need }) => need.kind !== "roll" && mayAnswer(card, viewer, need))) return null;
  // A check that changed nothing does not say "Applied".
  if (card.applied?.inverse.length === 0 && isCheck(card) && seesResults(card, viewer)) return null;
  if (isWithdrawn(card)) {
    const told = reason && (viewer.knows(card.declaration.actor) ? reason : null);
    return { text: told ? say("Card.CancelledBecause", { reason: told }) : say(`Card.Status.${status}`), icon };
  }
  // For a secret roll the real status is hidden, since waiting for Apply would tell a hit from a miss.
  if (!seesResults(card, viewer)) return { text: say("Card.Status.sealed"), icon: "fa-eye-slash" };
  const awaited = [...new Set(questions.map(({ need }) => need.who))].map((who) => nameOf(card, who));
  return {
    text: say(
      `Card.Status.${status}`,
      awaited.length > 0 ? { name: awaited.length > 1 ? say("Card.Several") : (awaited[0] ?? "") } : {},
    ),
    icon,
  };
}

function resultView(card: Card, viewer: Viewer, wording: Wording, log: readonly LogEntry[], row?: string): ResultView {
  const own = seesResults(card, viewer) ? card.strikes.filter((strike) => strike.row === row) : [];
  // A counterstrike that misses gets no headline of its own.
  const strikes = own.filter(({ harm }, index) => index === 0 || harm !== null);
  const entries = log.filter((entry) => entry.row === row);
  // A contest is the headline only on a card with no strike. Otherwise it is listed among the notes.
  const isHeadline = (entry: LogEntry): entry is NoteEntry => "contest" in entry && !card.declaration?.weapon;
  return {
    ...logView(
      entries.filter((entry) => !isHeadline(entry)),
      wording,
    ),
    headlines: [
      ...entries.filter(isHeadline).map((entry) => contestHeadline(entry, wording)),
      ...strikes.map((strike) => headlineOf(card, strike, wording)),
    ],
    question: questionView(card, viewer, wording, row),
    revisions: revisionViews(card, viewer, wording, row),
  };
}

export function viewOf(card: Card, viewer: Viewer, localize: (text: Text) => string): CardView {
  const unseen = unseenBy(viewer, card);
  const words = (text: Text): string => localize(isolated(masked(text, unseen)));
  const wording: Wording = { words, name: (id) => words(nameOf(card, id)) };
  const portrait = (id: string | null | undefined): Portrait | null => {
    const participant = card.cast.find((each) => each.id === id);
    return participant
      ? { name: words(participant.name), img: unseen.includes(participant) ? "" : participant.img }
      : null;
  };
  const open = seesResults(card, viewer);
  const { title, means } = titleFor(viewer, card);
  const status = statusOf(card, viewer);
  const log = logFor(viewer, card);
  const rowView = (id: string): RowView | [] => {
    const shown = unseen.some((each) => each.id === id) ? null : portrait(id);
    if (!shown) return [];
    const {
      headlines: [outcome = null, ...headlines],
      ...result
    } = resultView(card, viewer, wording, log, id);
    const isWaiting = open && questionsOf(card).some(({ need }) => need.row === id);
    return { ...result, ...shown, id, outcome, headlines, isWaiting, isCorrectable: viewer.isGM && isOpen(card) };
  };
  const rows = card.declaration?.targets?.flatMap(rowView) ?? null;
  return {
    ...resultView(card, viewer, wording, log),
    id: card.id,
    state: open || isWithdrawn(card) ? card.status : "sealed",
    title: words(title),
    means: words(means ?? ""),
    actor: portrait(card.declaration?.actor),
    target: rows ? null : portrait(card.declaration?.target),
    rows,
    who:
      rows &&
      words(
        say(rows.length > 0 ? "Card.Targets" : "Card.NoTargets", {
          name: nameOf(card, card.declaration?.actor ?? ""),
          count: rows.length,
        }),
      ),
    offers: offerViews(card, viewer, wording),
    status: status && { text: words(status.text), icon: status.icon },
    commands: commandViews(card, viewer, wording),
  };
}
