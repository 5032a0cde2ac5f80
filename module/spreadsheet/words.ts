/** Cells that hold terms from a list. A word that is not on it is put to the GM, with the nearest that is. */
import { Refusal, say, type Text } from "../rules/model/text.ts";
import { guard, unguard, type Cell } from "./cells.ts";
import { simplified } from "./names.ts";
import { refusal } from "./numbers.ts";

type Synonyms = Readonly<Record<string, string>>;
type Guess = (written: string) => string | undefined;

export function withSuggestion(message: Text, suggestion: string): Text {
  return suggestion ? say("Spreadsheet.Suggestion", { message, suggestion }) : message;
}

/** Finds a term by its id or a synonym, in the singular or the plural. */
function finder(ids: readonly string[], synonyms: Synonyms): (written: string) => string | undefined {
  const byName = new Map([...Object.entries(synonyms), ...ids.map((id) => [simplified(id), id] as const)]);
  byName.delete("");
  return (written) => byName.get(simplified(written)) ?? byName.get(simplified(written).replace(/(?<=..)s$/, ""));
}

/** One of a fixed list. `guess` gives a suggestion for a word that is no slip of the pen. */
export function choice<const Id extends string>(ids: readonly Id[], synonyms: Synonyms = {}, guess?: Guess): Cell<Id> {
  const find = finder(ids, synonyms);
  const options = ids.filter(Boolean);
  return {
    read(written, context) {
      const id = find(written);
      if (id !== undefined) return id as Id;
      const several = written.split(/[/,&]| (?:or|and) /, 5).map(find);
      if (several.every(Boolean)) {
        context.warn(refusal("Several", written, { name: several[0] ?? "" }).reason);
        return several[0] as Id;
      }
      const { answer, suggestion } = context.ask({ written, options, open: false, guess: guess?.(written) });
      const meant = answer && find(answer);
      if (meant || answer === "") return (meant || undefined) as Id | undefined;
      const problem = refusal("NotChoice", answer ?? written, { choices: options.join(", ") });
      throw new Refusal(withSuggestion(problem.reason, suggestion));
    },
    write: (id) => id,
  };
}

/** A word in quotation marks is stored as it stands. An export writes a GM's own word so, if it is also a synonym. */
const VERBATIM = /^“(.+)”$/;
/** As in `AP 2` or `Bleed (1)`. */
const RATED = /^(\D{1,40}?)[ (+:]{1,3}\d{1,3}\)?$/;

/** The id of something that a GM or a module may have added, so any word will do, with a warning. */
export function word(ids: readonly string[], terms: string, synonyms: Synonyms = {}, guess?: Guess): Cell<string> {
  const findShipped = finder(ids, synonyms);
  const problem = terms === "Skill" || terms === "Projectile" ? `Unknown${terms}` : "UnknownWord";
  return {
    read(guarded, context) {
      const added = context.added[terms] ?? [];
      const find = (typed: string): string | undefined =>
        added.find(({ id }) => id === typed)?.id ??
        findShipped(typed) ??
        added.find(({ id, name }) => [id, name].some((each) => simplified(each) === simplified(typed)))?.id;
      const written = unguard(guarded);
      const [, stem] = RATED.exec(written) ?? [];
      const rated = stem && !added.some(({ id }) => id === written) && findShipped(stem);
      if (rated) context.warn(refusal("Rated", written, { name: rated }).reason);
      const known = VERBATIM.exec(written)?.[1] ?? (rated || find(written));
      if (known) return known;
      const options = [...new Set([...ids, ...added.map(({ id }) => id)])];
      const { answer, suggestion } = context.ask({ written, options, open: true, guess: guess?.(written) });
      if (answer !== undefined) return answer ? (find(answer) ?? answer) : undefined;
      context.warn(withSuggestion(refusal(problem, written).reason, suggestion));
      return written;
    },
    write: (id) => ((findShipped(RATED.exec(id)?.[1] ?? id) ?? id) === id ? guard(id) : `“${id}”`),
  };
}

/** The entries of a list. What stands in brackets stays with its entry, as in `thrown (range 20/60; dart)`. */
export function entriesOf(written: string): string[] {
  const parts = unguard(written).match(/(?:\([^()]{0,80}\)|[^;,\n]){1,200}/g) ?? [];
  return parts.map((part) => part.trim()).filter(Boolean);
}

const MOST_WORDS = 200;

/** `groups` are words that stand for several. */
export function list(entry: Cell<string>, groups: Readonly<Record<string, string>> = {}): Cell<readonly string[]> {
  const members = new Map(Object.entries(groups).map(([name, ids]) => [name, ids.split(" ")]));
  return {
    read(written, context) {
      const parts = entriesOf(written);
      if (parts.length > MOST_WORDS) throw refusal("TooManyWords", written, { most: MOST_WORDS });
      const words = parts.flatMap((part) => entry.read(part, context) ?? []);
      return [...new Set(words.flatMap((each) => members.get(each) ?? each))];
    },
    write: (values) => guard(values.map((value) => unguard(entry.write(value))).join("; ")),
    readsBlank: true,
  };
}
