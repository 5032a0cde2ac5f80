/** Tells how a card's result has changed since its dice fell. */
import { sentenceOf, type LogEntry } from "../../rules/engine/log.ts";
import { isSame } from "../../rules/model/change.ts";
import { say, type Text } from "../../rules/model/text.ts";
import type { Card, StrikeSummary } from "./card.ts";

type Told = Pick<Card, "log" | "strikes" | "changes">;

function notesIn({ log }: Told): Extract<LogEntry, { text: Text }>[] {
  return log.flatMap((entry) => (entry.kind === "note" ? entry : []));
}

function headline({ result, harm, armored }: StrikeSummary): Text {
  const told = say(armored ? "Card.Armored" : `Card.Result.${result}`);
  return harm?.amount ? say("Card.Changed.Harm", { result: told, amount: harm.amount }) : told;
}

/** A count of bandages left may differ though the card does the same, and a turn on the spot is never told. */
export function tellsTheSame(before: Told, now: Told): boolean {
  const isAlike = isSame(before.changes, now.changes) || isSame(notesIn(before), notesIn(now));
  return isAlike && isSame(before.strikes, now.strikes);
}

/** Notes that say what the card told before, of all that it no longer does. */
export function whatChanged({ superseded, declaration }: Card, now: Told): LogEntry[] {
  if (!superseded || !declaration || tellsTheSame(superseded, now)) return [];
  const strikes = superseded.strikes.filter((strike) => !now.strikes.some((other) => isSame(strike, other)));
  const notes = notesIn(superseded).filter((note) => !now.log.some((entry) => isSame(entry, note)));
  const former = [
    ...strikes.map((strike) => ({ who: strike.target, text: headline(strike) })),
    ...notes.map((note) => ({ who: note.who, text: sentenceOf(note) })),
  ];
  return [
    { kind: "note", who: declaration.target ?? declaration.actor, text: say("Card.Changed.Heading") },
    ...former.map(({ who, text }): LogEntry => ({ kind: "note", who, text: say("Card.Changed.Was", { text }) })),
  ];
}
