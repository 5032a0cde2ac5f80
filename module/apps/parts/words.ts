import { isolated, localize, wordsUnder } from "../../platform/text.ts";
import { say } from "../../rules/model/text.ts";

/** One of the sheets' own strings. */
export const word = wordsUnder("Sheet");

export function capitalized(text: string): string {
  return text.charAt(0).toLocaleUpperCase() + text.slice(1);
}

/** The name of a term in a list that users can add to. One that has no translation stands as they wrote it. */
export function term(list: string, id: string): string {
  const key = `${list}.${id}`;
  return capitalized(game.i18n.has(`STRIKEWORKS.${key}`) ? localize(say(key)) : id);
}

export function listed(names: readonly string[]): string {
  return new Intl.ListFormat(game.i18n.lang, { type: "unit", style: "short" }).format(names.map(isolated));
}
