import { applyDocumentChanges } from "../../shared/changes.ts";
import { DOCUMENT_TYPES, embeddedFields, type DocumentName } from "../../shared/document-types.ts";
import { asRecords, deepClone, expandObject, isPlainObject, type Data } from "../../shared/objects.ts";
import { OWNERSHIP, ownershipLevel } from "../../shared/permissions.ts";
import type { CompendiumCollection } from "./compendium.ts";
import { CONFIG } from "./config.ts";
import { DataModel, TypeDataModel, type ModelContext } from "./data-model.ts";
import { display, type RenderableApp } from "./display.ts";
import { DocumentCollection } from "./document-collection.ts";
import { commonFields, ForeignDocumentField, modelFor } from "./document-fields.ts";
import type { Document } from "./document.ts";
import type { User } from "./documents/user.ts";
import type { Schema } from "./fields.ts";
import { game } from "./game.ts";
import { attempt } from "./hooks.ts";

export interface DocumentContext extends ModelContext {
  /** Built by a collection from a stored record, to be prepared once the whole record is in place. */
  stored?: boolean;
  keepId?: boolean;
}

const sheets = new WeakMap<object, RenderableApp>();

/**
 * What a document is between writes: its source, children, prepared data and ownership.
 * https://foundryvtt.com/api/classes/foundry.ClientDocument.html
 */
export class ClientDocument extends DataModel {
  declare static documentName: DocumentName;
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly apps: Record<string, RenderableApp>;
  declare readonly collections: Record<string, DocumentCollection<Document>>;
  declare _id: string;
  declare name: string;
  declare img: string;
  declare type: string;
  declare system: TypeDataModel | Data;
  declare flags: Data;
  declare sort: number;
  declare ownership: Record<string, number>;
  declare readonly folder: Document | null;

  constructor(data: object = {}, context: DocumentContext = {}) {
    super(data, context);
    if (!context.stored) this._prepare();
  }

  static override defineSchema(): Schema {
    return commonFields(this.documentName);
  }

  static override migrateData(source: Data): Data {
    return this.migrateSystem(source, source.type);
  }

  static migrateSystem(source: Data, type: unknown): Data {
    const model = modelFor(this.documentName, type);
    if (!model || !isPlainObject(source.system)) return source;
    source.system = model.migrateData(source.system);
    if (!isPlainObject(source.system)) throw new Error(`${model.name}.migrateData must return the source.`);
    return source;
  }

  static get implementation(): typeof Document {
    return CONFIG[this.documentName].documentClass;
  }

  static get TYPES(): string[] {
    return game.documentTypes[this.documentName] ?? [];
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof ClientDocument).documentName;
  }

  get id(): string {
    return this._source._id as string;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  /** The names and ids from the top-level document down to this one. */
  get _address(): string[] {
    return [...(this.parent?._address ?? []), this.documentName, this.id];
  }

  get uuid(): string {
    return [...(this.pack ? ["Compendium", this.pack] : []), ...this._address].join(".");
  }

  get compendium(): CompendiumCollection | null {
    return game.packs.get(this.pack) ?? null;
  }

  get sheet(): RenderableApp | null {
    const sheet = sheets.get(this) ?? display.createSheet(this as unknown as Document);
    if (sheet) sheets.set(this, sheet);
    return sheet;
  }

  protected override _configure({ pack }: ModelContext): void {
    const parent = this as unknown as Document;
    const collections = embeddedFields(this.documentName).map(([name, field]): [string, unknown] => [
      field,
      new DocumentCollection(name, { parent }),
    ]);
    Object.defineProperties(this, {
      pack: { value: this.parent?.pack ?? pack ?? null },
      apps: { value: {} },
      collections: { value: Object.fromEntries(collections) },
    });
    for (const [name, field] of this.schema._entries) {
      if (field instanceof ForeignDocumentField)
        Object.defineProperty(this, name, { get: () => field.resolve(this._source[name], this.pack) });
    }
  }

  protected override _initialize(): void {
    for (const [field, collection] of Object.entries(this.collections)) {
      collection.loadAll(asRecords(this._source[field]));
      // A parent's source shows its children as they were migrated and cleaned.
      this._source[field] = [...collection.stored].map(([id, record]) => collection.get(id)?._source ?? record);
    }
  }

  /** Replaces the source with a record from the server. */
  _load(record: Data): void {
    const model = this.constructor as typeof ClientDocument;
    this._source = model.checked(model.migrateData(expandObject(record)));
    this._initialize();
  }

  override _preview(changes: Data): Data {
    const next = applyDocumentChanges(this.documentName, deepClone(this._source), changes);
    for (const [field, collection] of Object.entries(this.collections)) {
      const touched = new Set(asRecords(changes[field]).map(({ _id }) => _id));
      next[field] = asRecords(next[field]).map((child) =>
        touched.has(child._id) || !collection.stored.has(String(child._id))
          ? collection.documentClass.checked(child)
          : child,
      );
    }
    return (this.constructor as typeof ClientDocument).checked(next);
  }

  override reset(): void {
    this._initialize();
    this._prepare();
  }

  /** Rebuilds everything from the source, discarding whatever was written straight onto the document. */
  _prepare(): void {
    this._restore();
    attempt(`preparing ${this.documentName} ${this.id}`, () => this.prepareData());
  }

  protected _restore(): void {
    for (const [name, field] of this.schema._entries) {
      if (!(field instanceof ForeignDocumentField)) (this as Data)[name] = field.initialize(this._source[name], this);
    }
    for (const child of this._children()) child._restore();
  }

  _children(): Document[] {
    return Object.values(this.collections).flatMap((collection) => collection.contents);
  }

  get _typeModel(): TypeDataModel | null {
    return this.system instanceof TypeDataModel ? this.system : null;
  }

  prepareData(): void {
    this._typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const child of this._children()) attempt(`preparing ${child.uuid}`, () => child.prepareData());
  }

  prepareDerivedData(): void {}

  getEmbeddedCollection(name: string): DocumentCollection<Document> {
    const collection = this.collections[DOCUMENT_TYPES[name as DocumentName]?.collection ?? name];
    if (!collection) throw new Error(`${name} is not embedded in ${this.documentName}.`);
    return collection;
  }

  override clone(changes: object = {}, context: DocumentContext = {}): this {
    return super.clone(context.keepId ? changes : { ...changes, _id: null }, { pack: this.pack, ...context });
  }

  getUserLevel(user: User): number {
    if (this.pack) return this.compendium?.getUserLevel(user) ?? OWNERSHIP.NONE;
    return this.parent ? this.parent.getUserLevel(user) : ownershipLevel(this._source, user.id);
  }

  testUserPermission(user: User, permission: keyof typeof OWNERSHIP | number, { exact = false } = {}): boolean {
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "number" ? permission : OWNERSHIP[permission];
    return exact ? level === wanted : level >= wanted;
  }

  get permission(): number {
    return game.user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(game.user);
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  toDragData(): { type: string; uuid: string } {
    return { type: this.documentName, uuid: this.uuid };
  }

  render(force = false, context: object = {}): void {
    for (const app of Object.values(this.apps)) attempt("rendering", () => app.render({ force, ...context }));
  }
}
