import { skillsAmong } from "../../../referee/world/slugs.ts";
import type { Library } from "../../../rules/campaign/learning.ts";
import { facts } from "../../../rules/engine/verbs-and-facts.ts";
import { worldLibrary } from "../../parts/action-library.ts";
import { optionsOf, sorted } from "../../parts/fields.ts";
import { firstOf, spelledOut, termsIn } from "../../parts/words.ts";
import type { WordList } from "../form.ts";

const KINDS_OF_HARM = ["Aspect", "HarmKind"];
const ABILITIES = ["Ability", "Attribute", "Skill"];

/** Where in `lang/` the values of a parameter are named, by `verb.parameter` or by the parameter alone. */
const VALUE_LISTS: Readonly<Record<string, readonly string[]>> = {
  "alter.tags": ["ModeTag"],
  "boon.name": ["Editor.Boon"],
  "hurt.kind": KINDS_OF_HARM,
  "linger.kind": KINDS_OF_HARM,
  "resistance.kind": KINDS_OF_HARM,
  "weakness.kind": KINDS_OF_HARM,
  "immunity.kind": [...KINDS_OF_HARM, "Condition"],
  "contest.with": ABILITIES,
  "resist.with": ABILITIES,
  against: ABILITIES,
  aspect: ["Aspect"],
  condition: ["Condition"],
  cost: ["Cost"],
  defense: ["DefenseKind"],
  during: ["Relation"],
  kind: ["Relation"],
  locks: ["Role"],
  options: ["Answer"],
  part: ["Role"],
  rule: ["Rule"],
  stage: ["Stage"],
  tags: ["ContestTag"],
  with: ["Tag"],
};

/** Lists to which a home-made action can usefully add a word of its own. */
const OPEN_LISTS = ["Answer", "ContestTag", "HarmKind"];

/** Every word in some lists of `lang/`. With `only`, just those words, named from the lists. */
export function wordListOf(lists: readonly string[], only?: readonly string[]): WordList {
  const nameOf = (value: string): string =>
    firstOf(...[...lists, "Editor.Choice"].map((list) => `${list}.${value}`)) ?? spelledOut(value);
  if (only) return { options: optionsOf(only, nameOf) };
  const added = lists.includes("Skill") ? skillsAmong(game.items) : [];
  const label = (value: string): string => added.find(({ slug }) => slug === value)?.name ?? nameOf(value);
  const options = sorted(optionsOf(new Set([...lists.flatMap(termsIn), ...added.map(({ slug }) => slug)]), label));
  return { options, open: options.length === 0 || lists.some((list) => OPEN_LISTS.includes(list)) };
}

export function parameterWordList(verb: string, name: string, only?: readonly string[]): WordList {
  return wordListOf(VALUE_LISTS[`${verb}.${name}`] ?? VALUE_LISTS[name] ?? [], only);
}

export function factWordList(name: string): WordList {
  if (name === "attackAction" || name === "effect") return actionWordList(worldLibrary());
  if (name === "ability") return { ...wordListOf(ABILITIES), open: true };
  if (name === "suffered" || name === "harmKind") return wordListOf(KINDS_OF_HARM);
  const list = facts.get(name)?.words;
  return wordListOf(list ? [list] : []);
}

/** The facts that an amount can be worked out from. */
export function quantityWordList(): WordList {
  const names = [...facts].filter(([, { kind }]) => kind === "number").map(([name]) => name);
  return { options: sorted(wordListOf(["Editor.Quantity"], names).options) };
}

export function actionWordList(library: Library): WordList {
  return { options: sorted(Array.from(library, ([value, { name }]) => ({ value, label: name }))) };
}
