import { Refusal, say, speak, type PhraseData, type Text } from "../rules/model/text.ts";

const RIGHT_TO_LEFT =
  /[\u0590-\u08FF\u200F\u202B\u202E\u2067\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;

/** Wraps right-to-left text in isolation marks, or it would reorder the numbers and names beside it. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** For a phrase that is stored as a name, where the unseen marks would keep it from matching what is typed. */
export function unisolated(text: string): string {
  return text.replace(/[\u2068\u2069]/g, "");
}

/** A plain string, which the caller escapes for wherever it goes. */
export function localize(text: Text): string {
  return speak(text, (key, data) =>
    game.i18n.format(key, Object.fromEntries(Object.entries(data).map(([name, value]) => [name, isolated(value)]))),
  );
}

export function notify(level: "info" | "warn" | "error", text: Text, permanent = false): void {
  // Foundry reads a notification as HTML, so a user's angle brackets are swapped for harmless ones.
  ui.notifications[level](localize(text).replaceAll("<", "‹").replaceAll(">", "›"), { permanent });
}

/** Tells the user why something was not done. Anything but a `Refusal` is a fault, and is logged too. */
export function notifyRefusal(error: unknown): void {
  if (error instanceof Refusal) return notify("warn", error.reason);
  console.error(error);
  notify("error", say("Documents.Fault", { problem: error instanceof Error ? error.message : String(error) }));
}

/** Translates the strings below one key of `lang/`. */
export function wordsUnder(root: string): (key: string, data?: PhraseData) => string {
  return (key, data) => localize(say(`${root}.${key}`, data));
}

/** HTML, in which the text stays text. */
export function paragraph(text: Text): string {
  return `<p>${foundry.utils.escapeHTML(localize(text))}</p>`;
}
