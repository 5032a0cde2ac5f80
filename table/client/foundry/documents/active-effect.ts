import { asData, asRecords, getProperty, setProperty, type Data } from "../../../shared/objects.ts";
import { CONFIG } from "../config.ts";
import { connection } from "../connection.ts";
import { image, name, number, text } from "../document-fields.ts";
import { Document } from "../document.ts";
import { ArrayField, BooleanField, HTMLField, ObjectField, SchemaField, StringField, type Schema } from "../fields.ts";
import { i18n } from "../i18n.ts";

export const ACTIVE_EFFECT_MODES = { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 } as const;
const CHANGE_TYPES = Object.keys(ACTIVE_EFFECT_MODES).map((mode) => mode.toLowerCase());

const ARITHMETIC: Record<string, (current: number, amount: number) => number> = {
  add: (current, amount) => current + amount,
  multiply: (current, amount) => current * amount,
  upgrade: Math.max,
  downgrade: Math.min,
  override: (_current, amount) => amount,
};

export interface EffectChange {
  key: string;
  type: string;
  value: unknown;
  priority: number;
  phase: string;
}

/** Returns the new value, or undefined where the change does not fit the old one. */
export function applyChange(target: object, { key, type, value }: EffectChange): unknown {
  const current = getProperty(target, key);
  let next: unknown;
  if (typeof current === "number") next = ARITHMETIC[type]?.(current, Number(value) || 0);
  else if (typeof current === "boolean") next = String(value) === "true" || (type === "add" && current);
  else if (type === "add" && Array.isArray(current)) next = [...(current as unknown[]), value];
  else if (type === "add" && typeof current === "string") next = current + String(value);
  else if (type === "add" || type === "override") next = value;
  if (next !== undefined) setProperty(target, key, next);
  return next;
}

/** https://foundryvtt.com/api/classes/foundry.documents.ActiveEffect.html */
export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect" as const;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    const change = (): SchemaField =>
      new SchemaField({ key: text(), value: text(), mode: number(ACTIVE_EFFECT_MODES.ADD), priority: number(null) });
    return {
      ...super.defineSchema(),
      // v14 keeps the changes in `system`.
      ...(connection.generation === 13 ? { changes: new ArrayField(change()) } : {}),
      name: name(),
      img: image(null),
      description: new HTMLField(),
      disabled: new BooleanField(),
      transfer: new BooleanField({ initial: true }),
      duration: new ObjectField(),
      origin: new StringField({ required: true, nullable: true, blank: false }),
      tint: text("#ffffff"),
      statuses: new ArrayField(name()),
      sort: number(0),
    };
  }

  /** v14 upgrades effects that were written for v13, such as those in a system's packs. */
  static override migrateData(source: Data): Data {
    if (connection.generation === 14 && Array.isArray(source.changes)) {
      const changes = asRecords(source.changes).map(({ mode = ACTIVE_EFFECT_MODES.ADD, ...change }) => ({
        type: CHANGE_TYPES[Number(mode)],
        ...change,
      }));
      source.system = { ...asData(source.system), changes };
      delete source.changes;
    }
    return super.migrateData(source);
  }

  static async fromStatusEffect(statusId: string): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}".`);
    const { id, hud: _hud, order: _order, statuses = [], ...data } = status;
    const source = { ...data, name: i18n.localize(data.name), statuses: [id, ...(statuses as string[])] };
    return new this.implementation(source) as ActiveEffect;
  }

  get isSuppressed(): boolean {
    return false;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  /** The changes in one shape for both generations. */
  get _changes(): EffectChange[] {
    const stored = connection.generation === 13 ? this._source.changes : asData(this._source.system).changes;
    return asRecords(stored).map(({ key, value, mode, type = CHANGE_TYPES[Number(mode)], priority, phase }) => ({
      key: String(key),
      value,
      type: String(type),
      priority: Number(priority ?? CHANGE_TYPES.indexOf(String(type)) * 10),
      phase: typeof phase === "string" ? phase : "initial",
    }));
  }

  protected override _restore(): void {
    super._restore();
    this.statuses = new Set(this._source.statuses as string[]);
  }
}
