import { localize, wordsUnder } from "../../platform/text.ts";
import { say } from "../../rules/model/text.ts";
import type { Option } from "../parts/fields.ts";
import { capitalized } from "../parts/words.ts";

/** One of the editors' own strings. */
export const editorWord = wordsUnder("Editor");

/** The first of these strings that there is. */
export function firstOf(...keys: string[]): string | undefined {
  const key = keys.find((each) => game.i18n.has(`STRIKEWORKS.${each}`));
  return key && localize(say(key));
}

/** A name from code as words, for what a module has not translated: `runUp` is "run up". */
export function spelledOut(id: string): string {
  return id.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll("-", " ");
}

/** Every term in a list of `lang/`, to which modules may have added. */
export function termsIn(list: string): string[] {
  // In a language that the system does not ship, its terms are among Foundry's English fallbacks.
  const sources = [
    game.i18n.translations,
    game.i18n.lang === "en" ? {} : (Reflect.get(game.i18n, "_fallback") as object),
  ];
  const lists = sources.map((strings) => foundry.utils.getProperty(strings, `STRIKEWORKS.${list}`));
  return Object.keys(Object.assign({}, ...lists) as object);
}

export function optionsOf(values: Iterable<string>, nameOf: (value: string) => string): Option[] {
  return Array.from(values, (value) => ({ value, label: capitalized(nameOf(value)) }));
}

export function sorted(options: readonly Option[]): Option[] {
  return options.toSorted((a, b) => a.label.localeCompare(b.label));
}
