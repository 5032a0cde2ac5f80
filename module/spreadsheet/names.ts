/** Comparing the names, headings and words that people type. */
import { distance } from "fastest-levenshtein";

const LONGEST_COMPARED = 60;

/** Names that differ only in case or spacing are the same name. */
export function nameKey(name: string): string {
  return name.normalize("NFC").toLowerCase().replace(/\s+/g, " ").trim();
}

/** A heading or a choice with its case, spacing, punctuation and anything in brackets taken away. */
export function simplified(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\([^()]*\)|\[[^[\]]*\]|[^\p{L}\p{N}]/gu, "");
}

export function isSlipFor(typed: string, meant: string): boolean {
  return distance(typed, meant) <= Math.ceil(typed.length / 4);
}

/** The option that something is most likely a slip for, or "" if none is near. */
export function nearest(typed: string, options: readonly string[]): string {
  const word = simplified(typed.slice(0, LONGEST_COMPARED));
  const gap = (option: string): number => distance(word, simplified(option));
  const near = word.length < 3 ? [] : options.filter((option) => isSlipFor(word, simplified(option)));
  return near.toSorted((a, b) => gap(a) - gap(b))[0] ?? "";
}

/** Counts how often each name has come up, from 1. */
export function nameCounter(): (name: string) => number {
  const counts = new Map<string, number>();
  return (name) => {
    const count = (counts.get(nameKey(name)) ?? 0) + 1;
    counts.set(nameKey(name), count);
    return count;
  };
}
