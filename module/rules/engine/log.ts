import { say, type Text } from "../model/text.ts";

export interface Modifier {
  readonly label: Text;
  readonly value: number;
}

/** How something turned out for the fighter it is about. */
export type Tone = "good" | "bad" | "plain";

/** Arithmetic. It gives away the numbers of the fighter it is about. */
export interface SumEntry {
  readonly kind: "sum";
  readonly who: string;
  readonly label: Text;
  readonly parts: readonly Modifier[];
  readonly total: number;
  /** A total that decides the exchange and is no one roll's own, to be seen at a glance. */
  readonly main?: true;
}

export interface RollEntry {
  readonly kind: "roll";
  readonly who: string;
  readonly label: Text;
  readonly sides: number;
  readonly faces: readonly number[];
  /** Indexes of faces that do not count. */
  readonly dropped?: readonly number[];
  /** The dice with their modifiers. */
  readonly total?: number;
  /** The number to reach or stay under, and the fighter whose number it is. */
  readonly against?: { readonly value: number; readonly of: string };
  readonly verdict?: Text;
  readonly tone?: Tone;
  /** One of the rolls that decide the exchange, to be seen at a glance. */
  readonly main?: true;
}

/** Something that happened. Advice warns of a rule being stretched; a secret gives away the fighter's numbers. */
export interface NoteEntry {
  readonly kind: "note" | "advice" | "secret";
  readonly who: string;
  readonly text: Text;
  readonly tone?: Tone;
  /** It tells who won an opposed contest, which goes by this name. */
  readonly contest?: Text;
}

export type LogEntry = (SumEntry | RollEntry | NoteEntry) & {
  /** Where an exchange has several targets, the one whose row this belongs to. */
  readonly row?: string;
};

/** A note as a sentence that stands alone. */
export function sentenceOf({ text, contest }: NoteEntry): Text {
  return contest === undefined ? text : say("Note.Contest", { contest, outcome: text });
}

/** A part that is worth nothing is left out. */
export function addPart(parts: Modifier[], label: Text, value: number): void {
  if (value) parts.push({ label, value });
}

export function sumOf(parts: readonly Modifier[]): number {
  let sum = 0;
  for (const part of parts) sum += part.value;
  return sum;
}
