/**
 * How the properties of an item are described, once. Its type and blank, Foundry's data model, the sheet's fields, the
 * spreadsheet's columns and the check of an exported actor are all made from the description.
 *
 * A property's label is the string `Sheet.Field.<key>`, and its tooltip, if it has one, `Sheet.FieldHint.<key>`.
 */
import type { Step } from "./action.ts";
import { DICE_LIMITS } from "./formula.ts";
import { ASPECTS, copyOf, EMPTY, type Aspect, type Overrides } from "./terms.ts";

/** Where a property is shown to users. */
interface Placing {
  /** The section of the item sheet that has its field. It is `main` if left out. */
  readonly section?: "main" | "melee" | "missile" | "scope" | "charges" | "carrying" | "none";
  /** Its headings in a spreadsheet, of which the first is the one written. Without any it has no column. */
  readonly headings?: readonly [string, ...string[]];
}

interface Bounds {
  readonly min: number;
  /** The most that can be typed or imported. */
  readonly max: number;
  /** The most that can be stored, where play or a macro may go past `max`. */
  readonly storedMax?: number;
}

interface Terms {
  readonly ids: readonly string[];
  /** The list in `lang/` that names them. */
  readonly terms: string;
}

type Kind =
  | (Bounds & { readonly kind: "number"; readonly whole: boolean })
  | { readonly kind: "text"; readonly required?: boolean }
  | { readonly kind: "flag" | "html" | "overrides" | "steps" }
  | (Terms & { readonly kind: "choice"; readonly synonyms?: Readonly<Record<string, string>> })
  | (Terms & { readonly kind: "word" | "words" })
  | { readonly kind: "group" | "impact" | "defense" | "keyed"; readonly members: Properties; readonly terms?: string };

export type Property<Value = unknown> = Kind & Placing & { readonly blank: Value };
export type Properties = Readonly<Record<string, Property>>;

/** The record that some properties describe. */
export type ValuesOf<Described extends Properties> = { readonly [Key in keyof Described]: Described[Key]["blank"] };

/** Makes something of each property, and keeps the keys and their order. */
export function mapProperties<Made>(properties: Properties, make: (each: Property) => Made): Record<string, Made> {
  return Object.fromEntries(Object.entries(properties).map(([key, each]) => [key, make(each)]));
}

/** As a spread, except that a property which is described again takes its place among the new ones. */
export function extended<Base extends Properties, More extends Properties>(
  base: Base,
  more: More,
): Omit<Base, keyof More> & More {
  const kept = Object.entries(base).filter(([key]) => !(key in more));
  return { ...(Object.fromEntries(kept) as Omit<Base, keyof More>), ...more };
}

/** What a new item has. It is made by `copyOf`, so that it shares a hidden class with the records filled in from it. */
export function blankOf<Described extends Properties>(properties: Described): ValuesOf<Described> {
  return copyOf(
    {},
    mapProperties(properties, ({ blank }) => blank),
  ) as ValuesOf<Described>;
}

export interface Impact {
  readonly dice: number;
  readonly sides: number;
  readonly modifier: number;
  /** How armour meets it. */
  readonly aspect: Aspect;
  /** What it is, for resistances, if not simply its aspect: cold, acid, or any word of a GM's own. */
  readonly kind?: string;
}

export interface ModeDefense {
  readonly enabled: boolean;
  readonly modifier: number;
}

/** The largest length, weight or count that can be typed. */
export const LARGEST_MEASURE = 100_000;

type NumberOptions = Placing & Partial<Bounds>;

/** Each of these describes one kind of property. The first argument is its value on a new item. */
export const property = {
  /** A length or a weight: from 0 up, with decimals. */
  decimal(blank: number, more: NumberOptions = {}): Property<number> {
    return { kind: "number", whole: false, min: 0, max: LARGEST_MEASURE, blank, ...more };
  },

  whole(blank: number, more: NumberOptions = {}): Property<number> {
    return { kind: "number", whole: true, min: 0, max: LARGEST_MEASURE, blank, ...more };
  },

  /** A whole number that play can run up. */
  count(blank: number, more: Placing = {}): Property<number> {
    return property.whole(blank, { storedMax: 1_000_000_000, ...more });
  },

  modifier(blank: number, more: Placing = {}): Property<number> {
    return property.whole(blank, { min: -DICE_LIMITS.modifier, max: DICE_LIMITS.modifier, ...more });
  },

  flag(blank: boolean, more: Placing = {}): Property<boolean> {
    return { kind: "flag", blank, ...more };
  },

  /** With `required`, the sheet will not save it empty. */
  text(blank: string, more: Placing & { readonly required?: boolean } = {}): Property<string> {
    return { kind: "text", blank, ...more };
  },

  /** One of a fixed list. `synonyms` are other words that a spreadsheet may use, in lower case. */
  choice<const Id extends string>(
    blank: NoInfer<Id>,
    ids: readonly Id[],
    terms: string,
    more: Placing & { readonly synonyms?: Readonly<Record<string, NoInfer<Id>>> } = {},
  ): Property<Id> {
    return { kind: "choice", ids, terms, blank, ...more };
  },

  /** One of a list to which users and modules can add. On the sheet, "" is called `Sheet.FieldBlank.<key>`. */
  word(blank: string, ids: readonly string[], terms: string, more: Placing = {}): Property<string> {
    return { kind: "word", ids, terms, blank, ...more };
  },

  /** Any number of such words. */
  words(ids: readonly string[], terms: string, more: Placing = {}): Property<readonly string[]> {
    return { kind: "words", ids, terms, blank: [], ...more };
  },

  /** Properties stored together. Each has its own field and column, labelled from `terms` if that is given. */
  group<Members extends Properties>(
    members: Members,
    more: Pick<Placing, "section"> & { readonly terms?: string } = {},
  ): Property<ValuesOf<Members>> {
    return { kind: "group", members, blank: blankOf(members), ...more };
  },

  /** Dice and an aspect. The dice share one field and one column, where they are written as `1d8+2`. */
  impact(aspect: Aspect): Property<Impact> {
    const members = {
      dice: property.whole(1, { max: DICE_LIMITS.dice, section: "none" }),
      sides: property.whole(6, { max: DICE_LIMITS.sides, section: "none" }),
      modifier: property.modifier(0, { section: "none" }),
      aspect: property.choice(aspect, ASPECTS, "Aspect", {
        headings: ["Aspect"],
        synonyms: { b: "blunt", e: "edged", p: "piercing", f: "fire" },
      }),
      kind: property.text("", { headings: ["Kind of harm"] }),
    };
    return { kind: "impact", members, blank: blankOf(members), headings: ["Impact", "Damage"] };
  },

  /** Whether a defence can be made, and its modifier. They share one column, which holds a number or "no". */
  defense(more: Placing): Property<ModeDefense> {
    const members = { enabled: property.flag(true), modifier: property.modifier(0) };
    return { kind: "defense", members, blank: blankOf(members), ...more };
  },

  /** Records of one shape, by id. A sheet and a spreadsheet must lay these out for themselves. */
  keyed<Entry>(members: Properties): Property<Readonly<Record<string, Entry>>> {
    return { kind: "keyed", members, blank: {}, section: "none" };
  },

  /** Rich text, which has a tab of its own on the sheet. */
  html(heading: string): Property<string> {
    return { kind: "html", blank: "", section: "none", headings: [heading] };
  },

  /** Each ruleset lists its own figures on the sheet. */
  overrides(heading: string): Property<Overrides> {
    return { kind: "overrides", blank: EMPTY, section: "none", headings: [heading] };
  },

  /** Steps in the action vocabulary, which are edited in the action editor. */
  steps(): Property<readonly Step[]> {
    return { kind: "steps", blank: [], section: "none" };
  },
};
