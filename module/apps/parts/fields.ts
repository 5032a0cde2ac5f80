import { problemIn } from "../../platform/input.ts";
import { localize, unisolated } from "../../platform/text.ts";
import { rulesetName } from "../../rules/engine/registry.ts";
import { parseFormula, writeFormula, type Formula } from "../../rules/model/formula.ts";
import { tidied, type Overrides } from "../../rules/model/terms.ts";
import { Refusal, say, type Text } from "../../rules/model/text.ts";
import { capitalized, sheetWord, term } from "./words.ts";

export interface Option {
  readonly value: string;
  readonly label: string;
  readonly chosen?: boolean;
}

/** One control of a form, as `templates/parts/field.hbs` draws it and `readField` reads it. */
export interface Field {
  readonly kind: "text" | "number" | "dice" | "select" | "check" | "checks";
  /** Where its value goes. */
  readonly path: string;
  readonly label: string;
  readonly value?: string | number | boolean;
  readonly options?: readonly Option[];
  readonly min?: number;
  readonly max?: number;
  readonly step?: 1 | "any";
  /** It may be left blank, which removes the value. */
  readonly optional?: boolean;
  /** It may be left blank, and is then stored so. */
  readonly blank?: boolean;
  readonly placeholder?: string | number;
  readonly hint?: string;
  readonly wide?: boolean;
  readonly overridden?: boolean;
}

/** Fields under a heading. */
export interface Section {
  readonly title: string;
  readonly hint?: string;
  readonly fields: readonly Field[];
}

const LARGEST = 100_000;

export function textField(path: string, label: string, value: string, more: Partial<Field> = {}): Field {
  return { kind: "text", path, label, value, ...more };
}

/** A whole number from 0 up, unless `more` says otherwise. */
export function numberField(path: string, label: string, value: number | "", more: Partial<Field> = {}): Field {
  return { kind: "number", path, label, value, min: 0, max: LARGEST, step: 1, ...more };
}

export function diceField(path: string, label: string, formula: Formula): Field {
  return { kind: "dice", path, label, value: writeFormula(formula), hint: sheetWord("Hint.Dice") };
}

export function checkField(path: string, label: string, value: boolean, more: Partial<Field> = {}): Field {
  return { kind: "check", path, label, value, ...more };
}

export function termOptions(list: string, ids: readonly string[]): Option[] {
  return ids.map((value) => ({ value, label: term(list, value) }));
}

/** What is stored is always among the options, so that showing a form never loses a home-made value. */
function withChosen(options: readonly Option[], chosen: readonly string[]): Option[] {
  const unlisted = chosen.filter((value) => !options.some((option) => option.value === value));
  const all = [...options, ...unlisted.map((value) => ({ value, label: value }))];
  return all.map((option) => ({ ...option, chosen: chosen.includes(option.value) }));
}

export function selectField(
  path: string,
  label: string,
  value: string,
  options: readonly Option[],
  more: Partial<Field> = {},
): Field {
  return { kind: "select", path, label, options: withChosen(options, [value]), ...more };
}

export function checksField(path: string, label: string, values: readonly string[], options: readonly Option[]): Field {
  return { kind: "checks", path, label, options: withChosen(options, values) };
}

interface Derived<Of extends readonly unknown[]> {
  readonly key: string;
  readonly derive: (...subjects: Of) => number | string;
  readonly choices?: readonly (number | string)[];
}

/** A ruleset's figures for something, each showing what is derived until a value is entered in its place. */
export function statSection<Of extends readonly [{ readonly overrides: Overrides }, ...unknown[]]>(
  ruleset: string,
  root: string,
  stats: readonly Derived<Of>[],
  subjects: Of,
): Section {
  const fields = stats.map(({ key, derive, choices }): Field => {
    const path = `${root}.overrides.${ruleset}.${key}`;
    const label = localize(say(`Stat.${ruleset}.${key}`));
    const [derived, stated] = [derive(...subjects), subjects[0].overrides[ruleset]?.[key] ?? ""];
    const more = { optional: true, overridden: stated !== "" };
    if (!choices)
      return {
        ...numberField(path, label, "", more),
        value: stated,
        min: -LARGEST,
        placeholder: typeof derived === "number" ? tidied(derived) : derived,
      };
    const nameOf = (choice: number | string): string => term(`Choice.${ruleset}`, String(choice));
    const automatic = { value: "", label: sheetWord("Derived", { value: nameOf(derived) }) };
    const options = choices.map((choice) => ({ value: String(choice), label: nameOf(choice) }));
    return selectField(path, label, String(stated), [automatic, ...options], more);
  });
  return { title: localize(rulesetName(ruleset)), hint: sheetWord("Hint.Overrides"), fields };
}

/** A weapon with none left drops off the sheet, so its quantity cannot be typed down to 0. */
export function quantityField(type: string, label: string, held: { quantity: number; dropped?: number }): Field {
  return numberField("system.quantity", label, held.quantity, { min: type === "weapon" && !held.dropped ? 1 : 0 });
}

export function optionsOf(values: Iterable<string>, nameOf: (value: string) => string): Option[] {
  return Array.from(values, (value) => ({ value, label: capitalized(nameOf(value)) }));
}

export function sorted(options: readonly Option[]): Option[] {
  return options.toSorted((a, b) => a.label.localeCompare(b.label));
}

export type Control = HTMLInputElement | HTMLSelectElement;

function refusal(control: Control, problem: Text): Refusal {
  return new Refusal(say("Refusal.Field", { field: control.dataset.label ?? "", problem }));
}

function readDice(input: HTMLInputElement): object {
  try {
    return parseFormula(input.value);
  } catch (error) {
    throw error instanceof Refusal ? refusal(input, error.reason) : error;
  }
}

/** A field's typed value, or null if it may be blank and is. Throws a `Refusal` that names the field. */
export function readField(control: Control): unknown {
  const input = control as HTMLInputElement;
  const { kind } = control.dataset;
  const problem = problemIn(input);
  if (problem) throw refusal(control, problem);
  if (kind === "number") return input.value === "" ? null : input.valueAsNumber;
  if (kind === "dice") return readDice(input);
  if (kind === "check") return input.checked;
  if (kind === "checks") {
    const ticked = input.closest("fieldset")?.querySelectorAll<HTMLInputElement>(":checked") ?? [];
    return Array.from(ticked, ({ value }) => value);
  }
  const text = unisolated(control.value).trim();
  return !text && "optional" in control.dataset ? null : text;
}
