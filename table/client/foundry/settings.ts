// https://foundryvtt.com/api/classes/foundry.helpers.ClientSettings.html
import { deepClone, type Data } from "../../shared/objects.ts";
import { DataModel } from "./data-model.ts";
import { name, text } from "./document-fields.ts";
import { Document } from "./document.ts";
import { DataField, DataModelValidationError, type Schema } from "./fields.ts";
import { game, worldCollections } from "./game.ts";
import { attempt, Hooks } from "./hooks.ts";

export interface SettingConfig {
  namespace: string;
  key: string;
  scope: "world" | "client" | "user";
  name?: string;
  hint?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  default?: unknown;
  requiresReload?: boolean;
  onChange?: (value: unknown) => unknown;
}

export interface MenuConfig {
  name?: string;
  label?: string;
  hint?: string;
  icon?: string;
  type: new () => { render(options: { force: boolean }): unknown };
  restricted?: boolean;
}

export class Setting extends Document {
  static override documentName = "Setting" as const;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), key: name(), value: text("null") };
  }

  get #config(): SettingConfig | undefined {
    return game.settings.settings.get(String(this._source.key));
  }

  override _onCreate(): void {
    if (this.#config) changed(this.#config);
  }

  override _onUpdate(): void {
    this._onCreate();
  }
}

function changed({ namespace, key, onChange }: SettingConfig): void {
  attempt(`onChange of ${namespace}.${key}`, () => onChange?.(game.settings.get(namespace, key)));
}

function cast({ type, key }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) {
    const place = { path: key, source: {} };
    const cleaned = type.clean(value, place);
    const problems = type.problems(cleaned, place);
    if (problems.length > 0) throw new DataModelValidationError(problems.join("; "));
    return cleaned;
  }
  if (value === null || value === undefined) return null;
  if (type === String || type === Number || type === Boolean) return (type as (value: unknown) => unknown)(value);
  const isModel = typeof type === "function" && type.prototype instanceof DataModel;
  return isModel ? new (type as typeof DataModel)(value as Data) : value;
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig & { namespace: string; key: string }>();
  readonly #atStart: Data[];
  readonly #storage: Pick<Storage, "getItem" | "setItem">;

  /** World settings can be read during `init`, before there are documents, from the records given here. */
  constructor(records: Data[], storage: Pick<Storage, "getItem" | "setItem">) {
    this.#atStart = records;
    this.#storage = storage;
  }

  register(namespace: string, key: string, config: Partial<SettingConfig>): void {
    const field = config.type instanceof DataField ? config.type : null;
    const fallback = field?.getInitialValue() ?? null;
    this.settings.set(`${namespace}.${key}`, { scope: "client", default: fallback, ...config, namespace, key });
  }

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    if (typeof (config.type.prototype as Data).render !== "function") {
      throw new Error(`The menu ${namespace}.${key} needs an ApplicationV2 class as its type.`);
    }
    this.menus.set(`${namespace}.${key}`, { ...config, namespace, key });
  }

  #config(id: string): SettingConfig {
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting.`);
    return config;
  }

  #record(id: string): Data | undefined {
    const records = worldCollections.get("Setting")?.stored.values() ?? this.#atStart;
    return [...records].find(({ key }) => key === id);
  }

  /** Seats share one browser, but stand for different people's. */
  #storageKey(id: string): string {
    return `${game.userId}.${id}`;
  }

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const json = config.scope === "world" ? this.#record(id)?.value : this.#storage.getItem(this.#storageKey(id));
    return cast(config, typeof json === "string" ? JSON.parse(json) : deepClone(config.default));
  }

  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const value = JSON.stringify(cast(config, given));
    if (config.scope === "world") {
      if (!game.ready) throw new Error("World settings cannot be set before the game is ready.");
      const record = this.#record(id);
      await (record ? Setting.updateDocuments([{ _id: record._id, value }]) : Setting.create({ key: id, value }));
    } else {
      this.#storage.setItem(this.#storageKey(id), value);
      changed(config);
      Hooks.callAll("clientSettingChanged", id, this.get(namespace, key), {});
    }
    return this.get(namespace, key);
  }
}
