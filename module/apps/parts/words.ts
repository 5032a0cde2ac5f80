import { isolated, localize, wordsUnder } from "../../platform/text.ts";
import { say } from "../../rules/model/text.ts";

/** One of the sheets' own strings. */
export const sheetWord = wordsUnder("Sheet");

export function capitalized(text: string): string {
  return text.charAt(0).toLocaleUpperCase() + text.slice(1);
}

/** The name of a term in a list that users can add to. Without a translation, the id itself is shown. */
export function term(list: string, id: string): string {
  const key = `${list}.${id}`;
  return capitalized(game.i18n.has(`STRIKEWORKS.${key}`) ? localize(say(key)) : id);
}

export function listed(names: readonly string[]): string {
  return new Intl.ListFormat(game.i18n.lang, { type: "unit", style: "short" }).format(names.map(isolated));
}

export const campaignWord = wordsUnder("Campaign");

/** One of the editors' own strings. */
export const editorWord = wordsUnder("Editor");

/** The translation of the first of these keys that has one. */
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
