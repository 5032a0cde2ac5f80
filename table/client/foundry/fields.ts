// https://foundryvtt.com/api/modules/foundry.data.fields.html
import { asData, deepClone, isPlainObject, isValidId, mapValues, type Data } from "../../shared/objects.ts";

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  choices?: unknown;
  validate?: (value: never) => unknown;
  validationError?: string;
  min?: number;
  max?: number;
  step?: number;
  integer?: boolean;
  positive?: boolean;
  blank?: boolean;
  trim?: boolean;
}

export class DataModelValidationError extends Error {}

/** Where a value stands, for messages, and the whole source that it belongs to. */
export interface Place {
  path: string;
  source: Data;
}

function within({ path, source }: Place, key: string | number): Place {
  return { path: `${path}.${key}`, source };
}

export abstract class DataField {
  readonly options: FieldOptions;
  declare choices?: unknown;
  name = "";
  parent: DataField | null = null;

  constructor(options: FieldOptions = {}) {
    this.options = { required: false, nullable: false, ...options };
    Object.assign(this, this.options);
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  protected adopt(field: DataField, name: string): void {
    if (!(field instanceof DataField)) throw new Error(`"${name}" is not a DataField.`);
    if (field.parent) throw new Error(`The field "${name}" already belongs to another schema.`);
    Object.assign(field, { parent: this, name });
  }

  getInitialValue(source: Data = {}): unknown {
    const { initial } = this.options;
    if (typeof initial === "function") return (initial as (source: Data) => unknown)(source);
    if (initial !== undefined) return deepClone(initial);
    return this.options.required ? this.emptyValue() : undefined;
  }

  protected emptyValue(): unknown {
    return this.options.nullable ? null : undefined;
  }

  /** A copy of the value, cast and adjusted, with gaps filled from the initial values. */
  clean(value: unknown, place: Place = { path: this.fieldPath, source: {} }): unknown {
    const missing = value === undefined || (value === null && !this.options.nullable);
    const given = missing ? this.getInitialValue(place.source) : value;
    return given === undefined || given === null ? given : this.cast(given, place);
  }

  /** Every reason why a cleaned value cannot be stored. */
  problems(value: unknown, place: Place): string[] {
    const { required, nullable, validate, validationError = "is not a valid value" } = this.options;
    if (value === undefined) return required ? [`${place.path}: may not be undefined`] : [];
    if (value === null) return nullable ? [] : [`${place.path}: may not be null`];
    try {
      this.check(value);
      const inner = this.innerProblems(value, place);
      if (inner.length === 0 && validate?.(value as never) === false) throw new Error(validationError);
      return inner;
    } catch (error) {
      return [`${place.path}: ${(error as Error).message}`];
    }
  }

  /** The value that a model shows for a stored one; never the stored object itself. */
  initialize(value: unknown, _model: object): unknown {
    return deepClone(value);
  }

  /** The paths at or below this field that hold HTML, as a manifest would declare them. */
  htmlPaths(_path: string): string[] {
    return [];
  }

  protected abstract cast(value: unknown, place: Place): unknown;

  protected check(value: unknown): void {
    const choices: unknown = typeof this.choices === "function" ? (this.choices as () => unknown)() : this.choices;
    if (!choices || value === "") return;
    const allowed = Array.isArray(choices) ? choices.map(String) : Object.keys(choices);
    if (!allowed.includes(String(value))) throw new Error(`${String(value)} is not a valid choice`);
  }

  protected innerProblems(_value: unknown, _place: Place): string[] {
    return [];
  }
}

export class NumberField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ nullable: !options.choices, ...options });
  }

  protected cast(value: unknown): unknown {
    const { nullable, integer, step, min = -Infinity, max = Infinity } = this.options;
    if (value === "" && nullable) return null;
    let number = Number(value);
    if (!Number.isFinite(number)) return number;
    if (step) number = Number((Math.round(number / step) * step).toFixed(8));
    return Math.min(max, Math.max(min, integer ? Math.round(number) : number));
  }

  protected override check(value: unknown): void {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.options.positive && Number(value) <= 0) throw new Error("must be a positive number");
    super.check(value);
  }
}

export class StringField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ blank: !options.choices, trim: true, ...options });
  }

  protected override emptyValue(): unknown {
    return this.options.blank ? "" : super.emptyValue();
  }

  protected cast(value: unknown): unknown {
    const text = this.options.trim ? String(value).trim() : String(value);
    return text === "" && !this.options.blank && this.options.nullable ? null : text;
  }

  protected override check(value: unknown): void {
    if (value === "" && !this.options.blank) throw new Error("may not be a blank string");
    super.check(value);
  }
}

export class HTMLField extends StringField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...options });
  }

  override htmlPaths(path: string): string[] {
    return [path];
  }
}

export class DocumentIdField extends StringField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, nullable: true, blank: false, ...options });
  }

  protected override cast(value: unknown): unknown {
    return super.cast((value as { _id?: unknown })._id ?? value);
  }

  protected override check(value: unknown): void {
    if (!isValidId(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, initial: false, ...options });
  }

  protected cast(value: unknown): unknown {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class ObjectField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, ...options });
  }

  protected override emptyValue(): unknown {
    return {};
  }

  protected cast(value: unknown, _place: Place): unknown {
    const { toObject } = value as { toObject?: () => unknown };
    return typeof toObject === "function" ? toObject.call(value) : deepClone(asData(value));
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.adopt(element, "element");
    this.element = element;
  }

  override htmlPaths(path: string): string[] {
    return this.element.htmlPaths(`${path}.*`);
  }

  protected override cast(value: unknown, place: Place): unknown {
    return mapValues(asData(value), (entry, key) => this.element.clean(entry, within(place, key)));
  }

  protected override innerProblems(value: unknown, place: Place): string[] {
    return Object.entries(asData(value)).flatMap(([key, entry]) =>
      key.includes(".")
        ? [`${place.path}: the key "${key}" may not contain a dot`]
        : this.element.problems(entry, within(place, key)),
    );
  }

  override initialize(value: unknown, model: object): unknown {
    return isPlainObject(value) ? mapValues(value, (entry) => this.element.initialize(entry, model)) : value;
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super({ required: true, ...options });
    this.adopt(element, "element");
    this.element = element;
  }

  override htmlPaths(path: string): string[] {
    return this.element.htmlPaths(`${path}.*`);
  }

  protected override emptyValue(): unknown {
    return [];
  }

  protected cast(value: unknown, place: Place): unknown {
    // `list.0.x` arrives as an object with numeric keys, and becomes the whole list.
    const listed = isPlainObject(value) ? Object.values(value) : value;
    const entries: unknown[] = Array.isArray(listed) || listed instanceof Set ? [...listed] : [listed];
    return entries.map((entry, index) => this.element.clean(entry, within(place, index)));
  }

  protected override innerProblems(value: unknown, place: Place): string[] {
    const entries = value as unknown[];
    const { min = 0, max = Infinity } = this.options;
    if (entries.length < min || entries.length > max) throw new Error(`cannot have ${entries.length} elements`);
    return entries.flatMap((entry, index) => this.element.problems(entry, within(place, index)));
  }

  override initialize(value: unknown, model: object): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }
}

export type Schema = Record<string, DataField>;

export class SchemaField extends ObjectField {
  readonly fields: Schema;
  readonly _entries: [string, DataField][];

  constructor(fields: Schema, options: FieldOptions = {}) {
    super(options);
    this.fields = fields;
    this._entries = Object.entries(fields);
    for (const [name, field] of this._entries) this.adopt(field, name);
  }

  override htmlPaths(path: string): string[] {
    return this._entries.flatMap(([name, field]) => field.htmlPaths(path ? `${path}.${name}` : name));
  }

  protected override cast(value: unknown, place: Place): unknown {
    const given = isPlainObject(value) ? value : asData(super.cast(value, place));
    for (const key of Object.keys(given)) {
      if (!Object.hasOwn(this.fields, key)) console.error(`Dropped the unknown key ${within(place, key).path}`);
    }
    const cleaned: Data = {};
    for (const [name, field] of this._entries) {
      const entry = field.clean(given[name], within(place, name));
      if (entry !== undefined) cleaned[name] = entry;
    }
    return cleaned;
  }

  protected override innerProblems(value: unknown, place: Place): string[] {
    const [given, problems] = [asData(value), [] as string[]];
    for (const [name, field] of this._entries) problems.push(...field.problems(given[name], within(place, name)));
    return problems;
  }

  override initialize(value: unknown, model: object): unknown {
    if (!isPlainObject(value)) return value;
    return mapValues(this.fields, (field, name) => (field as DataField).initialize(value[name], model));
  }
}
