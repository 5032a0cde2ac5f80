import { localize } from "../platform/text.ts";
import { say } from "../rules/model/text.ts";
import { DATA_VERSION } from "./version.ts";

const { fields } = foundry.data;

type Present<Initial> = { required: true; nullable: false; initial: Initial };

export type NumberOf = foundry.data.fields.NumberField<Present<number>>;
export type TextOf<Value extends string = string> = foundry.data.fields.StringField<
  Present<string>,
  Value,
  Value,
  Value
>;
export type FlagOf = foundry.data.fields.BooleanField<Present<boolean>>;
export type ListOf<Element extends foundry.data.fields.DataField.Any> = foundry.data.fields.ArrayField<Element>;
export type MapOf<Element extends foundry.data.fields.DataField.Any> = foundry.data.fields.TypedObjectField<Element>;
export type PlainOf<Value> = foundry.data.fields.DataField<{ required: true }, Value, Value, Value>;
export type GroupOf<Schema extends foundry.data.fields.DataSchema> = foundry.data.fields.SchemaField<Schema>;

const PRESENT = { required: true, nullable: false } as const;

/** Foundry would clamp a number to `min` and `max` in silence; this refuses it, and Foundry names the field. */
function between(least: number, most: number): (value: unknown) => void {
  return (value) => {
    if (Number(value) < least || Number(value) > most)
      throw new Error(localize(say("Documents.OutOfRange", { least, most })));
  };
}

export function decimal(initial: number, least: number, most: number): NumberOf {
  return new fields.NumberField({ ...PRESENT, initial, validate: between(least, most) }) as NumberOf;
}

export function whole(initial: number, least = 0, most = 1_000_000_000): NumberOf {
  return new fields.NumberField({ ...PRESENT, initial, integer: true, validate: between(least, most) }) as NumberOf;
}

export function text(initial = ""): TextOf {
  return new fields.StringField({ ...PRESENT, initial }) as TextOf;
}

export function oneOf<Value extends string>(choices: readonly Value[], initial: Value): TextOf<Value> {
  const options = { ...PRESENT, initial, blank: choices.includes("" as Value), choices: [...choices] };
  return new fields.StringField(options as Present<string>) as TextOf<Value>;
}

export function flag(initial: boolean): FlagOf {
  return new fields.BooleanField({ ...PRESENT, initial });
}

export function html(): foundry.data.fields.HTMLField {
  return new fields.HTMLField();
}

export function list<Element extends foundry.data.fields.DataField.Any>(
  element: Element,
  initial: readonly unknown[] = [],
  longest = 1000,
): ListOf<Element> {
  const validate = (entries: unknown[]): void => {
    if (entries.length > longest) throw new Error(localize(say("Documents.TooMany", { most: longest })));
  };
  return new fields.ArrayField(element, { initial: () => [...initial], validate } as never) as ListOf<Element>;
}

export function words(initial: readonly string[] = []): ListOf<TextOf> {
  return list(text(), initial);
}

/** Entries that are edited one at a time, so that two edits never overwrite each other. */
export function keyed<Element extends foundry.data.fields.DataField.Any>(element: Element): MapOf<Element> {
  return new fields.TypedObjectField(element);
}

export function group<Schema extends foundry.data.fields.DataSchema>(schema: Schema): GroupOf<Schema> {
  return new fields.SchemaField(schema) as unknown as GroupOf<Schema>;
}

/** An object that Foundry does not validate, since the rules define its shape. */
export function plain<Value>(): PlainOf<Value> {
  return new fields.ObjectField({ required: true }) as unknown as PlainOf<Value>;
}

export function plainOrNull<Value>(): PlainOf<Value | null> {
  return new fields.ObjectField({ required: true, nullable: true, initial: null }) as unknown as PlainOf<Value | null>;
}

export type OverridesOf = MapOf<PlainOf<Record<string, number | string>>>;

export function overrides(): OverridesOf {
  return keyed(plain());
}

export type Tracking = { version: NumberOf; stamps: ListOf<TextOf> };

/** The data's format, and the latest writes that have reached the document. */
export function tracking(): Tracking {
  return { version: whole(DATA_VERSION), stamps: words() };
}
