import { sentenceOf, type LogEntry, type RollEntry, type SumEntry, type Tone } from "../../rules/engine/log.ts";
import { total } from "../../rules/engine/needs.ts";
import type { Phrase, Text } from "../../rules/model/text.ts";

/** Turns text and fighters' ids into what one viewer reads. The template escapes it. */
export interface Wording {
  words(text: Text): string;
  name(fighter: string): string;
}

const TONE_ICONS = { good: "fa-circle-check", bad: "fa-circle-exclamation", plain: "fa-angle-right" } as const;

interface RollView {
  readonly name: string;
  readonly label: string;
  readonly sides: number;
  readonly dice: readonly { face: number; dropped: boolean }[];
  /** Many dice take a line of their own. */
  readonly many: boolean;
  readonly total: string;
  readonly against: string;
  readonly verdict: string;
  readonly tone: Tone;
}

interface NoteView {
  readonly text: string;
  readonly tone: Tone | "advice";
  /** The id of the condition that it tells of, if any. */
  readonly condition?: string;
  readonly icon: string;
}

interface SumView {
  readonly name: string;
  readonly label: string;
  readonly parts: readonly { label: string; value: string }[];
  readonly total: string;
}

export interface LogView {
  readonly rolls: readonly RollView[];
  readonly notes: readonly NoteView[];
  readonly workings: readonly ({ roll: RollView } | { sum: SumView } | { secret: string })[];
}

function figure(value: number | undefined, plus = ""): string {
  if (value === undefined) return "";
  return (value < 0 ? "−" : plus) + String(Math.round(Math.abs(value) * 100) / 100);
}

function rollView(entry: RollEntry, wording: Wording): RollView {
  const dice = entry.faces.map((face, index) => ({ face, dropped: entry.dropped?.includes(index) ?? false }));
  const counted = dice.filter(({ dropped }) => !dropped).map(({ face }) => face);
  const repeatsTheDie = counted.length === 1 && entry.total === total(counted);
  return {
    name: wording.name(entry.who),
    label: wording.words(entry.label),
    sides: entry.sides,
    dice,
    many: dice.length > 3,
    total: repeatsTheDie ? "" : figure(entry.total),
    against: figure(entry.against?.value),
    verdict: wording.words(entry.verdict ?? ""),
    tone: entry.tone ?? "plain",
  };
}

/** A total that decides the exchange is shown among the main rolls, as a roll with no dice. */
function totalView({ who, label, total: sum }: SumEntry, wording: Wording): RollView {
  return rollView({ kind: "roll", who, label, sides: 0, faces: [], total: sum }, wording);
}

function sumView({ who, label, parts, total: sum }: SumEntry, wording: Wording): SumView {
  const heading = wording.words(label);
  const rows = parts.map((part, index) => ({
    label: wording.words(part.label),
    value: figure(part.value, index ? "+" : ""),
  }));
  return {
    name: wording.name(who),
    label: heading,
    // A lone part that only repeats the heading explains nothing.
    parts: rows.length === 1 && rows[0]?.label === heading ? [] : rows,
    total: figure(sum),
  };
}

function conditionIn(text: Text): string | undefined {
  const keys = Object.values((typeof text === "object" && text.data) || {}).map((value) => (value as Phrase).key);
  return keys.find((key) => key?.startsWith("Condition."))?.slice("Condition.".length);
}

export function logView(log: readonly LogEntry[], wording: Wording): LogView {
  const rolls: RollView[] = [];
  const notes: NoteView[] = [];
  const workings: LogView["workings"][number][] = [];
  for (const entry of log) {
    if (entry.kind === "sum" && entry.main) rolls.push(totalView(entry, wording));
    if (entry.kind === "sum") workings.push({ sum: sumView(entry, wording) });
    else if (entry.kind === "roll" && entry.main) rolls.push(rollView(entry, wording));
    else if (entry.kind === "roll") workings.push({ roll: rollView(entry, wording) });
    else if (entry.kind === "secret") workings.push({ secret: wording.words(entry.text) });
    else if (entry.kind === "advice")
      notes.push({ text: wording.words(entry.text), tone: "advice", icon: "fa-triangle-exclamation" });
    else
      notes.push({
        text: wording.words(sentenceOf(entry)),
        tone: entry.tone ?? "plain",
        icon: TONE_ICONS[entry.tone ?? "plain"],
        condition: conditionIn(sentenceOf(entry)),
      });
  }
  return { rolls, notes, workings };
}
