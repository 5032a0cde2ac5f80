import { say, type PhraseData, type Text } from "../../rules/model/text.ts";

/** The blocks of the scripts that are written from right to left, and the marks that change direction. */
const TURNING =
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A name's own marks of isolation could end ours early. */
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
