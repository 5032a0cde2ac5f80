/** Reads a table's rows by its headings, and gathers what is wrong with them and what the GM could settle. */
import { refusalIn, say, type Text } from "../rules/model/text.ts";
import type { Context, Doubt } from "./cells.ts";
import { matcher, type Column, type Columns, type Match, type Values } from "./columns.ts";
import { spansRows, type ParsedFile, type Row } from "./file.ts";
import { nameCounter, nameKey, nearest, simplified } from "./names.ts";
import { refusal, USUAL_UNITS, worthOf } from "./numbers.ts";
import { withSuggestion } from "./words.ts";

export interface Problem {
  readonly row: number;
  /** The heading as the file has it; blank for a problem with the whole row. */
  readonly column: string;
  readonly message: Text;
  /** It is about what a row leaves out, so it does not hold for something that the world already has. */
  readonly ifNew?: true;
}

/** What the GM has said that a heading or a word means. */
export interface Mapping {
  /** For a word, the heading of its column as we write it, or "*" for any column. Blank for a heading. */
  readonly column: string;
  readonly from: string;
  /** Blank leaves it out. */
  readonly to: string;
}

/** A heading or a word that the GM can map. */
export interface Question extends Omit<Mapping, "to"> {
  readonly options: readonly string[];
  readonly open: boolean;
  readonly suggestion: string;
  readonly answer: string | undefined;
  /** For a heading that is understood, the column that it is read as unless the GM says otherwise. */
  readonly usual?: string | undefined;
}

/** How rulebooks write that there is nothing. */
const DASH = /^[-‐-―−]+$/;
const NOTHING = /^(n\/a|none|nil)$/i;
const FORMULA_ERROR = /^#(DIV\/0!|N\/A|NAME\?|NULL!|NUM!|REF!|VALUE!|FORMULA!)$/;
/** More than anyone would answer. The rest are still reported as problems. */
const MOST_QUESTIONS = 200;

export function answerIn(mappings: readonly Mapping[], column: string, from: string): string | undefined {
  const fits = (each: Mapping): boolean =>
    nameKey(each.column) === nameKey(column) || (each.column === "*" && !!column);
  return mappings.findLast((each) => nameKey(each.from) === nameKey(from) && fits(each))?.to;
}

export function describeProblem({ row, column, message }: Problem): Text {
  return say(column ? "Spreadsheet.Place" : "Spreadsheet.RowPlace", { row, column, message });
}

export class RowReader {
  readonly errors: Problem[] = [];
  readonly warnings: Problem[] = [];
  readonly #questions = new Map<string, Question>();
  readonly #file: ParsedFile;
  readonly #columns: readonly Column[];
  readonly #match: (heading: string) => Match | undefined;
  readonly #mappings: readonly Mapping[];
  readonly #added: Context["added"];
  readonly #places = new Map<Column, Match & { readonly place: number }>();
  /** The rows whose cells have slipped out of their columns, of which nothing more is said. */
  readonly #split = new Set<number>();

  constructor(
    file: ParsedFile,
    sets: readonly Columns[],
    mappings: readonly Mapping[] = [],
    added: Context["added"] = {},
  ) {
    [this.#file, this.#mappings, this.#added] = [file, mappings, added];
    this.#columns = sets.flatMap((set) => Object.values(set));
    this.#match = matcher(sets);
    const headings = file.header.cells.map((heading, place) => ({ heading, place, match: this.#meaningOf(heading) }));
    for (const byAlias of [false, true]) {
      for (const { heading, place, match } of headings)
        if ((match?.byAlias ?? true) === byAlias) this.#place(heading, place, match);
    }
  }

  get questions(): Question[] {
    return [...this.#questions.values()];
  }

  /** The columns that the file has. */
  get columns(): Column[] {
    return [...this.#places.keys()];
  }

  #meaningOf(heading: string): Match | undefined {
    const answer = answerIn(this.#mappings, "", heading);
    const mapped = answer === undefined ? undefined : this.#match(answer);
    if (!mapped) return answer === "" ? undefined : this.#match(heading);
    return { ...mapped, byAlias: false, unit: mapped.unit || (/\(([^()]*)\)/.exec(heading)?.[1] ?? "") };
  }

  #place(heading: string, place: number, match: Match | undefined): void {
    const at = { row: this.#file.header.number, column: heading };
    const answer = answerIn(this.#mappings, "", heading);
    if (answer !== undefined) this.#askAbout(heading);
    if (!match || (match.byAlias && this.#places.has(match.column))) {
      if (!heading && this.#file.rows.some(({ cells }) => cells[place]))
        this.warnings.push({ ...at, message: say("Spreadsheet.NoHeading", { place: place + 1 }) });
      if (!heading || answer === "") return;
      const { suggestion } = this.#askAbout(heading, false);
      const message = match
        ? say("Spreadsheet.SecondColumn", { name: this.#headingOf(match.column) })
        : withSuggestion(say("Spreadsheet.UnknownColumn"), suggestion);
      this.warnings.push({ ...at, message });
    } else if (this.#places.has(match.column)) {
      this.#askAbout(heading);
      this.errors.push({ ...at, message: say("Spreadsheet.TwinColumn") });
    } else {
      this.#places.set(match.column, { ...match, place });
      const { measure } = match.column.cell;
      if (!measure || !match.unit || worthOf(match.unit, measure)) return;
      this.#askAbout(heading);
      this.warnings.push({ ...at, message: say("Spreadsheet.UnknownUnit", { value: match.unit, unit: measure }) });
    }
  }

  #askAbout(heading: string, isRead = true): Question {
    const key = `\n${nameKey(heading)}`;
    const names = this.#columns.map(({ headings }) => headings[0]);
    const options = this.#columns.flatMap(({ headings: [name], cell: { measure } }) => [
      name,
      ...(measure ? USUAL_UNITS[measure].map((unit) => `${name} (${unit})`) : []),
    ]);
    const usual = isRead ? this.#match(heading)?.column.headings[0] : undefined;
    const free = names.filter((name) => !this.columns.some(({ headings }) => headings[0] === name));
    const answer = answerIn(this.#mappings, "", heading);
    const suggestion = usual ? "" : nearest(heading, free);
    const question = { column: "", from: heading, options, open: false, suggestion, answer, usual };
    if (this.#questions.size < MOST_QUESTIONS) this.#questions.set(key, question);
    return question;
  }

  /** Lets the GM say that a column holds something else, or is in another unit. */
  doubt(about: Column): void {
    const heading = this.#headingOf(about);
    if (this.has(about) && !this.#questions.has(`\n${nameKey(heading)}`)) this.#askAbout(heading);
  }

  #ask(column: string, { written, options, open, guess }: Doubt): Pick<Question, "answer" | "suggestion"> {
    const key = `${column}\n${nameKey(written)}`;
    const known = this.#questions.get(key);
    if (known) return known;
    const answer = answerIn(this.#mappings, column, written);
    if (this.#questions.size >= MOST_QUESTIONS) return { answer, suggestion: "" };
    const question = { column, from: written, options, open, answer, suggestion: guess ?? nearest(written, options) };
    this.#questions.set(key, question);
    return question;
  }

  #headingOf(about: Column | null): string {
    if (!about) return "";
    return this.#file.header.cells[this.#places.get(about)?.place ?? -1] ?? about.headings[0];
  }

  has(about: Column): boolean {
    return this.#places.has(about);
  }

  addError(row: Row, about: Column | null, message: Text): void {
    if (!this.#split.has(row.number)) this.errors.push({ row: row.number, column: this.#headingOf(about), message });
  }

  addWarning(row: Row, about: Column | null, message: Text, more: Pick<Problem, "ifNew"> = {}): void {
    if (this.#split.has(row.number)) return;
    this.warnings.push({ row: row.number, column: this.#headingOf(about), message, ...more });
  }

  /** The rows that can be taken for entries. */
  rows(): Row[] {
    const { rows, header, delimiter } = this.#file;
    const last = rows.at(-1);
    const summed =
      last && rows.length > 1 && /^(grand)?totals?$|^sum$/.test(simplified(last.cells.find(Boolean) ?? ""));
    if (summed) this.addWarning(last, null, say("Spreadsheet.TotalRow"));
    const width = header.cells.length;
    for (const row of rows) {
      const isBroken = row.cells.some((cell) => cell.includes("\n") && cell.split(delimiter).length >= width);
      if (isBroken && spansRows(row.cells.join(delimiter), delimiter, width))
        this.addWarning(row, null, say("Spreadsheet.SpansRows"));
      // A row with cells past the last heading has usually been split at a decimal comma, so none of it can be trusted.
      if (!row.cells.slice(width).some(Boolean)) continue;
      this.addError(row, null, say("Spreadsheet.ExtraCells"));
      this.#split.add(row.number);
    }
    return summed ? rows.slice(0, -1) : [...rows];
  }

  /** The rows of a list that has one to an entry. A name that comes again is another entry, with a `copy` number. */
  namedRows(names: Column<string>): { row: Row; name: string; copy?: number }[] {
    const count = nameCounter();
    return this.rows().flatMap((row) => {
      const { name } = this.read(row, { name: names });
      if (!name) this.addError(row, names, say("Spreadsheet.Missing"));
      if (!name || this.isTitle(row, names)) return [];
      const copy = count(name);
      if (copy > 1) this.addWarning(row, names, say("Spreadsheet.TwinName", { name }));
      return { row, name, ...(copy > 1 && { copy }) };
    });
  }

  /** Whether a row is only a name, as the title of a rulebook's section is. It is then reported. */
  isTitle(row: Row, name: Column): boolean {
    const isTitle = this.written(row, name) !== "" && row.cells.filter(Boolean).length === 1;
    if (isTitle) this.addWarning(row, null, say("Spreadsheet.OnlyName"));
    return isTitle;
  }

  /** Whether a cell says in so many words that there is nothing. */
  saysNothing(row: Row, about: Column): boolean {
    const cell = row.cells[this.#places.get(about)?.place ?? -1] ?? "";
    return DASH.test(cell) || (!about.cell.isText && NOTHING.test(cell));
  }

  /** The text of a cell, before it is read. */
  written(row: Row, about: Column): string {
    return this.saysNothing(row, about) ? "" : (row.cells[this.#places.get(about)?.place ?? -1] ?? "");
  }

  /** Reads some text as if it stood in a column, and complains under `blamed`. What cannot be read is left out. */
  readAs<Value>(row: Row, about: Column<Value>, written: string, blamed: Column = about): Value | undefined {
    const found = this.#places.get(blamed);
    const context: Context = {
      delimiter: this.#file.delimiter,
      unit: about === blamed ? (found?.unit ?? "") : "",
      added: this.#added,
      warn: (message) => this.addWarning(row, blamed, message),
      ask: (doubt) => this.#ask(blamed.headings[0], doubt),
    };
    try {
      if (FORMULA_ERROR.test(written)) throw refusal("FormulaError", written);
      return about.cell.read(written, context);
    } catch (error) {
      const message = refusalIn(error);
      // An alias is only our guess at what the column holds, but without its impact a weapon is no use.
      const isGuess = blamed.lenient ?? (found?.byAlias && blamed.headings[0] !== "Impact");
      if (isGuess) this.addWarning(row, blamed, say("Spreadsheet.LeftOut", { message }));
      else this.addError(row, blamed, message);
      this.doubt(blamed);
      return undefined;
    }
  }

  /** The values of the columns that the file has. */
  read<Set extends Columns>(row: Row, columns: Set): Values<Set> {
    const values: Record<string, unknown> = {};
    for (const key in columns) {
      const each = columns[key] as Column;
      if (!this.has(each)) continue;
      const written = this.written(row, each);
      const value = written !== "" || each.cell.readsBlank ? this.readAs(row, each, written) : undefined;
      if (value !== undefined) values[key] = value;
    }
    return values as Values<Set>;
  }
}
