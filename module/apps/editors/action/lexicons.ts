import { skillsAmong } from "../../../referee/world/slugs.ts";
import { facts } from "../../../rules/engine/verbs-and-facts.ts";
import type { Lexicon } from "../form.ts";
import { actionLexicon, worldLibrary } from "../library.ts";
import { firstOf, optionsOf, sorted, spelledOut, termsIn } from "../words.ts";

const ABILITIES = ["Ability", "Attribute", "Skill"];

/** Where in `lang/` the values of a parameter are named, by `verb.parameter` or by the parameter alone. */
const VALUE_LISTS: Readonly<Record<string, readonly string[]>> = {
  "alter.tags": ["ModeTag"],
  "boon.name": ["Editor.Boon"],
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
const OPEN_LISTS = ["Answer", "ContestTag"];

/** The words of some lists in `lang/`, or with `only`, just those. */
export function lexiconOf(lists: readonly string[], only?: readonly string[]): Lexicon {
  const nameOf = (value: string): string =>
    firstOf(...[...lists, "Editor.Choice"].map((list) => `${list}.${value}`)) ?? spelledOut(value);
  if (only) return { options: optionsOf(only, nameOf) };
  const added = lists.includes("Skill") ? skillsAmong(game.items) : [];
  const label = (value: string): string => added.find(({ slug }) => slug === value)?.name ?? nameOf(value);
  const options = sorted(optionsOf(new Set([...lists.flatMap(termsIn), ...added.map(({ slug }) => slug)]), label));
  return { options, open: options.length === 0 || lists.some((list) => OPEN_LISTS.includes(list)) };
}

export function parameterLexicon(verb: string, name: string, only?: readonly string[]): Lexicon {
  return lexiconOf(VALUE_LISTS[`${verb}.${name}`] ?? VALUE_LISTS[name] ?? [], only);
}

export function factLexicon(name: string): Lexicon {
  if (name === "attackAction" || name === "effect") return actionLexicon(worldLibrary());
  if (name === "ability") return { ...lexiconOf(ABILITIES), open: true };
  const list = facts.get(name)?.words;
  return lexiconOf(list ? [list] : []);
}

/** The facts that an amount can be worked out from. */
export function quantityLexicon(): Lexicon {
  const names = [...facts].filter(([, { kind }]) => kind === "number").map(([name]) => name);
  return { options: sorted(lexiconOf(["Editor.Quantity"], names).options) };
}
