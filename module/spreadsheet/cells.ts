import { checkExtent } from "../rules/engine/action-errors.ts";
import type { Step } from "../rules/model/action.ts";
import { writeFormula, type Formula } from "../rules/model/formula.ts";
import { read } from "../rules/model/input.ts";
import type { ModeDefense } from "../rules/model/properties.ts";
import { tidied, type Aspect, type Overrides } from "../rules/model/terms.ts";
import type { Text } from "../rules/model/text.ts";
import * as v from "valibot";
import { readDice, readMeasure, readNumber, refusal, writeNumber, type Measure } from "./numbers.ts";

/** Something that a world has added to a list of terms, such as a skill. */
export interface Term {
  readonly id: string;
  readonly name: string;
}

/** A word that is not among a column's terms. */
export interface Doubt {
  readonly written: string;
  readonly options: readonly string[];
  /** Whether it can be stored as it is. */
  readonly open: boolean;
  /** What it probably means, where that is not a matter of spelling. */
  readonly guess?: string | undefined;
}

/** What a cell is read with. */
export interface Context {
  readonly delimiter: string;
  /** The unit that its heading names, if any. */
  readonly unit: string;
  /** The world's own terms, by the name of their list. */
  readonly added: Readonly<Record<string, readonly Term[]>>;
  warn(message: Text): void;
  /** Puts a word to the GM. An `answer` of "" leaves it out. */
  ask(doubt: Doubt): { readonly answer?: string | undefined; readonly suggestion: string };
}

/** How one kind of value is read from a cell and written to one. `read` throws a `Refusal` that gives the cause. */
export interface Cell<Value> {
  read(text: string, context: Context): Value | undefined;
  write(value: Value): string;
  /** Whether an empty cell is a value, rather than "leave it as it is". */
  readonly readsBlank?: true;
  /** Whether it holds free text, in which "none" is a word like any other. */
  readonly isText?: true;
  readonly measure?: Measure;
}

const YES = ["yes", "y", "true", "x", "on", "✓"];
const NO = ["no", "n", "false", "off"];
/** Where Excel would see a formula begin. That includes after a semicolon, where it splits cells in many countries. */
const FORMULA_START = /(^|;\s*)(?=['"]*[=+\-@])/g;
const GUARDED_START = /(^|;\s*)'(?=['"]*[=+\-@])/g;

export function guard(text: string): string {
  return text.trim().replace(FORMULA_START, "$1'");
}

export function unguard(text: string): string {
  return text.replace(GUARDED_START, "$1");
}

export function decimal(least: number, most: number, measure?: Measure): Cell<number> {
  return {
    read(text, { delimiter, unit }) {
      const value = tidied(measure ? readMeasure(text, delimiter, measure, unit) : readNumber(text, delimiter));
      if (value < least || value > most) throw refusal("OutOfRange", text, { least, most });
      return value;
    },
    write: writeNumber,
    ...(measure && { measure }),
  };
}

/** Skills and modifiers are points of a hundred, so they may come with a per cent sign. */
export function whole(least: number, most: number): Cell<number> {
  const cell = decimal(least, most);
  return {
    ...cell,
    read(text, context) {
      const value = cell.read(text.replace(/(?<=\d) ?%$/, ""), context);
      if (!Number.isInteger(value)) throw refusal("NotWhole", text);
      return value;
    },
  };
}

/** A cell that is first put into the form that `cell` reads. */
export function respelled<Value>(cell: Cell<Value>, respell: (written: string) => string): Cell<Value> {
  return { ...cell, read: (written, context) => cell.read(respell(written), context) };
}

export const text: Cell<string> = { read: unguard, write: guard, readsBlank: true, isText: true };

/** A name that was wrapped to fit its cell, or set in bold in a Markdown table, is stored as one plain line. */
export const entryName: Cell<string> = {
  ...text,
  read(written, { delimiter }) {
    const line = unguard(written).replace(/ ?\p{Cc}+ ?/gu, " ");
    return (delimiter === "|" ? line.replace(/^(\*{1,3})([^*]+)\1$/, "$2") : line).trim();
  },
};

export const flag: Cell<boolean> = {
  read(written) {
    const answer = written.toLowerCase();
    if ([...YES, "1"].includes(answer)) return true;
    if ([...NO, "0"].includes(answer)) return false;
    throw refusal("NotFlag", written);
  },
  write: (value) => (value ? "yes" : "no"),
};

/** Dice, which a rulebook follows with their aspect: `1d8 slashing`, `2d4P` or `1d6 (blunt)`. */
export function impact(aspects: Cell<string>): Cell<Formula & { aspect?: Aspect }> {
  return {
    read(written, context) {
      const [, dice, word] = /^('?[\dd\s+\-‐-―−]{0,30}\d)[\s,(]*(\p{L}[^\d()]{0,30})\)?$/iu.exec(written) ?? [];
      if (!dice || !word || /^d$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)$/i.test(word))
        return readDice(written);
      const aspect = aspects.read(word.replace(/\s+damage$/i, ""), context) as Aspect | undefined;
      return { ...readDice(dice), ...(aspect && { aspect }) };
    },
    write: writeFormula,
  };
}

/** A modifier, or "no" for a defence that cannot be made. */
export function defense(modifier: Cell<number>): Cell<ModeDefense> {
  return {
    read(written, context) {
      const answer = written.toLowerCase();
      if (NO.includes(answer) || YES.includes(answer)) return { enabled: YES.includes(answer), modifier: 0 };
      return { enabled: true, modifier: modifier.read(written, context) ?? 0 };
    },
    write: (value) => (value.enabled ? modifier.write(value.modifier) : "no"),
  };
}

/** What no plain cell can hold, as JSON. It is for an export to write, and not for people to type. */
export function json<Value>(schema: v.GenericSchema<unknown, Value>): Cell<Value> {
  return {
    read(written) {
      let value: unknown;
      try {
        value = JSON.parse(unguard(written), (key, each: unknown) => (key === "__proto__" ? undefined : each));
      } catch {
        throw refusal("NotData", written);
      }
      return read(schema, value);
    },
    write: (value) => (Array.isArray(value) && value.length === 0 ? "" : guard(JSON.stringify(value))),
  };
}

const stepList = json(v.array(v.looseObject({ do: v.string() })));

/** A verb may come from a module, so only the outline is checked here. */
export const steps: Cell<readonly Step[]> = {
  read(written, context) {
    const list = stepList.read(written, context);
    checkExtent(list);
    return list as Step[];
  },
  write: (list) => stepList.write(list as never),
};

/** Foundry refuses a document whose picture has any other ending. */
export const image: Cell<string> = {
  read(written) {
    if (!/\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(written)) throw refusal("NotImage", written);
    return unguard(written);
  },
  write: (path) => (path.startsWith("data:") ? "" : guard(path)),
};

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
  isText: true,
};

/** Figures entered in place of derived ones: `edge.range = 13; mastery.category = lightThrown`. */
export const overrides: Cell<Overrides> = {
  read(written, { delimiter }) {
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
