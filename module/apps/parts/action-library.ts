import { localize } from "../../platform/text.ts";
import { storedSlug } from "../../referee/world/slugs.ts";
import { slugsIn, type Library } from "../../rules/campaign/learning.ts";
import { CATALOGUE } from "../../rules/engine/known-actions.ts";
import type { Action } from "../../rules/model/action.ts";
import { actionFrom } from "../../rules/model/stored.ts";
import type { Text } from "../../rules/model/text.ts";
import { storedItem } from "./stored.ts";
import { editorWord } from "./words.ts";

/**
 * The shipped actions, and those of the world's own that this user can see or that are among the slugs `taught` by
 * a style at hand. A world's copy of a shipped action stands in for it.
 */
export function worldLibrary(taught: readonly string[] = []): Library {
  const own = game.items
    .filter((item) => item.type === "action")
    .filter((item) => item.visible || taught.includes(storedSlug(item)) || taught.includes(item.id));
  const actions = own.map((item) => actionFrom(storedItem(item)));
  return new Map([...CATALOGUE, ...actions.map((action): [string, Action] => [action.slug, action])]);
}

/** The names of some actions, the world's own among them. */
export function actionNames(slugs: readonly string[]): string[] {
  const library = worldLibrary(slugs);
  return slugsIn(library, slugs).map((slug) => library.get(slug)?.name ?? editorWord("Style.Missing", { slug }));
}

/** The obstacles as text. The rules give a home-made action's slug, so its name is put in here. */
export function reasonsIn(library: Library, obstacles: readonly Text[]): string {
  const named = (text: Text): Text => {
    if (typeof text === "string") return library.get(text)?.name ?? text;
    const names = text.data?.names;
    return Array.isArray(names) ? { ...text, data: { ...text.data, names: names.map(named) } } : text;
  };
  return obstacles.map((obstacle) => localize(named(obstacle))).join(" ");
}
