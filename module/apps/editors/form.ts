import { ask } from "../parts/ask.ts";
import { selectField, textField, type Field, type Option } from "../parts/fields.ts";
import { editorWord } from "../parts/words.ts";

/** A record that is being edited in place. */
export type Draft = Record<string, unknown>;

export interface Button {
  readonly key: string;
  readonly label: string;
  readonly icon: string;
  readonly disabled?: boolean;
}

/** A list of words, each of which can be taken off it. */
export interface Chips {
  readonly label: string;
  readonly entries: readonly { readonly label: string; readonly remove: Button }[];
  /** The text shown when the list is empty. */
  readonly empty: string;
  readonly add: Button;
}

/** A part of a form, as `templates/editors/block.hbs` draws it. */
export interface Block {
  readonly key: string;
  readonly look: "section" | "panel" | "row";
  readonly title: string;
  readonly hint?: string | undefined;
  /** Buttons beside its title. */
  readonly tools?: readonly Button[];
  readonly fields?: readonly Field[];
  readonly chips?: readonly Chips[];
  readonly blocks?: readonly Block[];
  /** Buttons at its foot, which add to it. */
  readonly adders?: readonly Button[];
}

/** The words that a list can hold. */
export interface WordList {
  readonly options: readonly Option[];
  /** Whether users may type their own. */
  readonly open?: boolean;
}

const keys = new WeakMap<object, string>();
let keysMade = 0;

/** A key that stays with a record when it moves in its list, so that the record's controls keep the focus. */
export function keyOf(record: object): string {
  if (!keys.has(record)) keys.set(record, `k${++keysMade}`);
  return keys.get(record) ?? "";
}

/** Sets a key, or removes it if the value is null or undefined. */
export function put(draft: Draft, name: string, value: unknown): void {
  if (value === null || value === undefined) delete draft[name];
  else draft[name] = value;
}

/** A deep copy. Unlike `structuredClone`, it separates two parts that were one object, so each is edited alone. */
export function draftOf<Value>(value: unknown): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

function labelIn({ options }: WordList, value: string): string {
  return options.find((option) => option.value === value)?.label ?? value;
}

/** Asks for one word. Resolves to "" if none is given. */
export async function pick(title: string, { options, open }: WordList): Promise<string> {
  const [first] = options;
  const fields = [
    ...(first ? [selectField("chosen", editorWord("Choose"), first.value, options, { wide: true })] : []),
    ...(open ? [textField("typed", editorWord(first ? "OrType" : "Type"), "", { blank: true, wide: true })] : []),
  ];
  const answers = await ask({ title, fields, ok: editorWord("Add") });
  return (answers?.typed || answers?.chosen || "") as string;
}

/** Makes the controls of one rendering, and remembers what each of them does. */
export class Form {
  readonly #effects = new Map<string, (value: unknown) => unknown>();

  /** Runs the handler of the control with this key. For a field, `value` is what was entered. */
  async activate(key: string, value?: unknown): Promise<void> {
    await this.#effects.get(key)?.(value);
  }

  field(field: Field, write: (value: unknown) => unknown): Field {
    this.#effects.set(field.path, write);
    return field;
  }

  /** A field whose path is the name of one of the draft's keys. */
  bind(draft: object, field: Field, write = (value: unknown): void => put(draft as Draft, field.path, value)): Field {
    return this.field({ ...field, path: `${keyOf(draft)}.${field.path}` }, write);
  }

  button(key: string, label: string, icon: string, run: () => unknown, disabled = false): Button {
    this.#effects.set(key, run);
    return { key, label, icon, disabled };
  }

  chips(
    key: string,
    label: string,
    values: readonly string[],
    wordList: WordList,
    write: (values: string[]) => unknown,
    empty = "",
  ): Chips {
    const entries = values.map((value) => {
      const name = labelIn(wordList, value);
      const remove = (): unknown => write(values.filter((other) => other !== value));
      return { label: name, remove: this.button(`${key}-${value}`, editorWord("Remove", { name }), "xmark", remove) };
    });
    const options = wordList.options.filter(({ value }) => !values.includes(value));
    const add = async (): Promise<void> => {
      const value = await pick(label, { ...wordList, options });
      if (value) await write([...new Set([...values, value])]);
    };
    const full = options.length === 0 && !wordList.open;
    return { label, entries, empty, add: this.button(`${key}+`, editorWord("AddTo", { label }), "plus", add, full) };
  }

  /** Buttons that move an entry up and down its list, and take it off. Moves wrap around, so none is ever disabled. */
  listButtons<Entry extends object>(list: Entry[], entry: Entry, name: string): Button[] {
    const move = (by: number): void => {
      const from = list.indexOf(entry);
      const to = (from + by + list.length) % list.length;
      if (from < 0) return;
      list.splice(from, 1);
      if (by !== 0) list.splice(to, 0, entry);
    };
    const key = keyOf(entry);
    return [
      this.button(`${key}:up`, editorWord("Up", { name }), "arrow-up", () => move(-1), list.length < 2),
      this.button(`${key}:down`, editorWord("Down", { name }), "arrow-down", () => move(1), list.length < 2),
      this.button(`${key}:remove`, editorWord("Remove", { name }), "trash-can", () => move(0)),
    ];
  }
}
