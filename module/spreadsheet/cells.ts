import { parseFormula, writeFormula, type Formula } from "../rules/model/formula.ts";
import type { ModeDefense } from "../rules/model/properties.ts";
import { tidied, type Overrides } from "../rules/model/terms.ts";
import { Refusal, say } from "../rules/model/text.ts";
import { simplified } from "./file.ts";

/** How one kind of value is read from a cell and written to one. `read` throws a `Refusal` that gives the cause. */
export interface Cell<Value> {
  read(text: string, delimiter: string): Value;
  write(value: Value): string;
  /** Whether an empty cell is a value, rather than "leave it as it is". */
  readonly readsBlank?: true;
}

const LONGEST_SHOWN = 40;
const YES = ["yes", "y", "true", "x", "on", "✓"];
const NO = ["no", "n", "false", "off"];

/** Where Excel would see a formula begin. That includes after a semicolon, where it splits cells in many countries. */
const FORMULA_START = /(^|;\s*)(?=['"]*[=+\-@])/g;
const GUARDED_START = /(^|;\s*)'(?=['"]*[=+\-@])/g;
/** Such as `1,234` or `1.234`, which is over a thousand in some countries and a little over one in others. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

export function refusal(problem: string, value: string, more: Record<string, string | number> = {}): Refusal {
  return new Refusal(say(`Spreadsheet.${problem}`, { value: value.slice(0, LONGEST_SHOWN), ...more }));
}

function guard(text: string): string {
  return text.trim().replace(FORMULA_START, "$1'");
}

function unguard(text: string): string {
  return text.replace(GUARDED_START, "$1");
}

function readNumber(written: string, delimiter: string): number {
  const text = written
    .normalize("NFKC")
    .replace(/^'/, "")
    .replace(/[‐-―−]/g, "-")
    .replace(/^([+-])\s+/, "$1");
  // Where commas part the cells, a point can only be a decimal point.
  if (AMBIGUOUS.test(text) && !(delimiter === "," && text.includes("."))) throw refusal("Ambiguous", written);
  const grouped = /^([+-]?[1-9]\d{0,2}([.,'’\s])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(text);
  if (grouped && !AMBIGUOUS.test(text)) return Number(`${grouped[1]?.replace(/[^\d-]/g, "")}.${grouped[3] ?? 0}`);
  if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(text)) throw refusal("NotNumber", written);
  return Number(text.replace(",", ".")) + 0;
}

export function decimal(least: number, most: number): Cell<number> {
  return {
    read(text, delimiter) {
      const value = tidied(readNumber(text, delimiter));
      if (value < least || value > most) throw refusal("OutOfRange", text, { least, most });
      return value;
    },
    write: (value) => (AMBIGUOUS.test(String(value)) ? `${value}0` : String(value)),
  };
}

export function whole(least: number, most: number): Cell<number> {
  const cell = decimal(least, most);
  return {
    ...cell,
    read(text, delimiter) {
      const value = cell.read(text, delimiter);
      if (!Number.isInteger(value)) throw refusal("NotWhole", text);
      return value;
    },
  };
}

export const text: Cell<string> = { read: unguard, write: guard, readsBlank: true };

/** The id of something that a GM or a module may have added, so any word will do. */
export function word(known: readonly string[]): Cell<string> {
  return {
    read: (written) =>
      known.find((id) => [id, `${id}s`].map(simplified).includes(simplified(written))) ?? unguard(written),
    write: guard,
  };
}

export function choice<const Id extends string>(
  ids: readonly Id[],
  synonyms: Readonly<Record<string, NoInfer<Id>>> = {},
): Cell<Id> {
  const byName = new Map([...ids.map((id) => [simplified(id), id] as const), ...Object.entries(synonyms)]);
  return {
    read(written) {
      const id = byName.get(simplified(written));
      if (id === undefined) throw refusal("NotChoice", written, { choices: ids.join(", ") });
      return id;
    },
    write: (id) => id,
  };
}

export function list(entry: Cell<string>): Cell<readonly string[]> {
  return {
    read: (written, delimiter) =>
      unguard(written)
        .split(/[;,\n]/)
        .map((part) => part.trim())
        .filter(Boolean)
        .map((part) => entry.read(part, delimiter)),
    write: (values) => guard(values.join("; ")),
    readsBlank: true,
  };
}

export const flag: Cell<boolean> = {
  read(written) {
    const answer = written.toLowerCase();
    if ([...YES, "1"].includes(answer)) return true;
    if ([...NO, "0"].includes(answer)) return false;
    throw refusal("NotFlag", written);
  },
  write: (value) => (value ? "yes" : "no"),
};

export const formula: Cell<Formula> = {
  read: (written) => parseFormula(written.replace(/^'/, "")),
  write: writeFormula,
};

/** A modifier, or "no" for a defence that cannot be made. */
export function defense(modifier: Cell<number>): Cell<ModeDefense> {
  return {
    read(written, delimiter) {
      const answer = written.toLowerCase();
      if (NO.includes(answer) || YES.includes(answer)) return { enabled: YES.includes(answer), modifier: 0 };
      return { enabled: true, modifier: modifier.read(written, delimiter) };
    },
    write: (value) => (value.enabled ? modifier.write(value.modifier) : "no"),
  };
}

const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };

function character(entity: string, name: string): string {
  const code = /^#x/i.test(name) ? Number(`0${name.slice(1)}`) : Number(name.slice(1));
  if (name.startsWith("#")) return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : entity;
  return Object.hasOwn(ENTITIES, name) ? (ENTITIES[name] ?? entity) : entity;
}

/** Stored as HTML, and plain text in a cell: a line to a paragraph, and markup typed there stays text. */
export const prose: Cell<string> = {
  read: (written) =>
    unguard(written)
      .split("\n")
      .filter((line) => line.trim())
      .map((line) => `<p>${line.trim().replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;")}</p>`)
      .join(""),
  write: (html) =>
    guard(
      html
        .replace(/<\/(p|li|h\d|div|tr)>|<br\s*\/?>/gi, "\n")
        .replace(/<[^<>]*>/g, "")
        .replace(/&(#?\w+);/g, character),
    ),
  readsBlank: true,
};

/** Figures entered in place of derived ones: `edge.range = 13; mastery.category = lightThrown`. */
export const overrides: Cell<Overrides> = {
  read(written, delimiter) {
    const rulesets = new Map<string, Record<string, number | string>>();
    for (const part of written.split(/[;\n]/).filter((each) => each.trim())) {
      const [, ruleset, key, value] = /^([a-z][\w-]*)\.([a-z]\w*)\s*=\s*(\S+)$/i.exec(part.trim()) ?? [];
      if (!ruleset || !key || !value) throw refusal("NotOverride", part.trim());
      rulesets.set(ruleset, {
        ...rulesets.get(ruleset),
        [key]: /^[a-z]/i.test(value) ? value : readNumber(value, delimiter),
      });
    }
    return Object.fromEntries(rulesets);
  },
  write: (value) =>
    guard(
      Object.entries(value)
        .flatMap(([ruleset, figures = {}]) =>
          Object.entries(figures).map(([key, figure]) => [ruleset, key, figure] as const),
        )
        .filter(([, , figure]) => typeof figure === "number" || Boolean(figure))
        .map(([ruleset, key, figure]) => `${ruleset}.${key} = ${figure}`)
        .join("; "),
    ),
  readsBlank: true,
};
