import { applyChanges } from "../../shared/changes.ts";
import { asData, deepClone, expandObject, isEmpty, isPlainObject, sameValue, type Data } from "../../shared/objects.ts";
import { DataModelValidationError, SchemaField, type Schema } from "./fields.ts";
import { decodeChanges, encodeChanges } from "./operators.ts";

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  /** The source is already clean and valid, and is used as it is. */
  trusted?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/**
 * The changes that lead from one clean source to the next. `asked` tells which keys were replaced outright,
 * since a merge would leave their old keys behind.
 */
export function changesBetween(before: Data, after: Data, asked: Data, everything = false): Data {
  const changes: Data = {};
  for (const key of Object.keys({ ...before, ...after })) {
    const [old, next] = [before[key], after[key]];
    const wanted = everything && (key in asked || `==${key}` in asked);
    if (next === undefined) {
      if (old !== undefined) changes[`-=${key}`] = null;
    } else if (!wanted && sameValue(old, next)) continue;
    else if (`==${key}` in asked) changes[`==${key}`] = next;
    else if (!isPlainObject(old) || !isPlainObject(next)) changes[key] = next;
    else changes[key] = changesBetween(old, next, asData(asked[key]), everything);
  }
  return changes;
}

/** https://foundryvtt.com/api/classes/foundry.abstract.DataModel.html */
export class DataModel {
  declare _source: Data;
  declare readonly parent: DataModel | null;

  constructor(data: object = {}, context: ModelContext = {}) {
    const model = this.constructor as typeof DataModel;
    const source = context.trusted ? data : model.checked(model.migrateData(expandObject(plain(data))));
    Object.defineProperties(this, {
      _source: { value: source, writable: true },
      parent: { value: context.parent ?? null },
    });
    this._configure(context);
    this._initialize();
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static cleanData(source: Data = {}): Data {
    return asData(this.schema.clean(source, { path: this.name, source }));
  }

  /** A cleaned copy of the source; throws if it is invalid. */
  static checked(source: Data): Data {
    if (!isPlainObject(source)) throw new Error(`${this.name}.migrateData must return the source.`);
    const cleaned = this.cleanData(source);
    const problems = this.schema.problems(cleaned, { path: this.name, source: cleaned });
    if (problems.length > 0) throw new DataModelValidationError(`Validation errors: ${problems.join("; ")}`);
    return cleaned;
  }

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  protected _configure(_context: ModelContext): void {}

  protected _initialize(): void {
    for (const [name, field] of this.schema._entries) {
      (this as unknown as Data)[name] = field.initialize(this._source[name], this);
    }
  }

  reset(): void {
    this._initialize();
  }

  /** The source as it would be after these encoded changes; throws if that is invalid. */
  _preview(changes: Data): Data {
    return (this.constructor as typeof DataModel).checked(applyChanges(deepClone(this._source), changes));
  }

  validate({ changes = {} }: { changes?: object } = {}): boolean {
    this._preview(encodeChanges(changes));
    return true;
  }

  updateSource(changes: object = {}, { dryRun = false } = {}): Data {
    const asked = encodeChanges(changes);
    const next = this._preview(asked);
    const difference = changesBetween(this._source, next, asked);
    if (!dryRun && !isEmpty(difference)) {
      // In place, because a type's model shares its source with its document.
      for (const key of Object.keys(this._source)) delete this._source[key];
      Object.assign(this._source, next);
      this.reset();
    }
    return decodeChanges(difference);
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    const entries = Object.keys(this.schema.fields).map((name) => {
      const value = (this as unknown as Data)[name];
      const derived = value instanceof DataModel ? value.toObject(false) : value;
      const opaque = typeof derived === "object" && derived !== null && !isPlainObject(derived);
      return [name, deepClone(opaque && !Array.isArray(derived) ? this._source[name] : derived)];
    });
    return Object.fromEntries(entries) as Data;
  }

  toJSON(): Data {
    return this.toObject();
  }

  clone(changes: object = {}, context: ModelContext = {}): this {
    const model = this.constructor as new (data: Data, context: ModelContext) => this;
    return new model(this._preview(encodeChanges(changes)), { parent: this.parent, ...context });
  }
}

export function plain(data: object): object {
  return data instanceof DataModel ? data.toObject() : data;
}

/** https://foundryvtt.com/api/classes/foundry.abstract.TypeDataModel.html */
export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | void> {}

  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | void> {}

  async _preDelete(_options: Data, _user: unknown): Promise<boolean | void> {}

  _onCreate(_data: Data, _options: Data, _userId: string): void {}

  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}

  _onDelete(_options: Data, _userId: string): void {}
}
