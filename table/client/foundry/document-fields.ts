// The fields that only core's own documents use.
import { DOCUMENT_TYPES, type DocumentName } from "../../shared/document-types.ts";
import { asData, asRecords, randomID, type Data } from "../../shared/objects.ts";
import { CONFIG } from "./config.ts";
import { connection } from "./connection.ts";
import { plain, type DataModel, type TypeDataModel } from "./data-model.ts";
import type { Document } from "./document.ts";
import {
  ArrayField,
  DataField,
  DocumentIdField,
  NumberField,
  ObjectField,
  StringField,
  type FieldOptions,
  type Place,
  type Schema,
} from "./fields.ts";
import { game, worldCollections } from "./game.ts";

export function modelFor(documentName: DocumentName, type: unknown): typeof TypeDataModel | undefined {
  return CONFIG[documentName].dataModels[String(type)];
}

/** https://foundryvtt.com/api/classes/foundry.data.fields.TypeDataField.html */
class TypeDataField extends ObjectField {
  readonly #documentName: DocumentName;

  constructor(documentName: DocumentName) {
    super();
    this.#documentName = documentName;
  }

  #model({ type = "base" }: Data): typeof TypeDataModel | undefined {
    return modelFor(this.#documentName, type);
  }

  protected override cast(value: unknown, place: Place): unknown {
    const given = asData(super.cast(value, place));
    return this.#model(place.source)?.cleanData(given) ?? given;
  }

  protected override innerProblems(value: unknown, place: Place): string[] {
    return this.#model(place.source)?.schema.problems(value, place) ?? [];
  }

  override initialize(value: unknown, document: object): unknown {
    const parent = document as DataModel;
    const model = this.#model(parent._source);
    return model ? new model(asData(value), { parent, trusted: true }) : super.initialize(value, document);
  }
}

/** Each child is cleaned and validated by its own class, so that one bad item does not hide its actor. */
class EmbeddedCollectionField extends DataField {
  readonly #documentName: DocumentName;

  constructor(documentName: DocumentName) {
    super({ required: true, initial: [] });
    this.#documentName = documentName;
  }

  protected cast(value: unknown): unknown {
    const children = Array.from(value as Iterable<object>, plain);
    return asRecords(children).map((child) => (child._id ? child : { ...child, _id: randomID() }));
  }

  override initialize(_value: unknown, document: object): unknown {
    return (document as Document).getEmbeddedCollection(this.#documentName);
  }
}

/** Stores an id and reads as the document: https://foundryvtt.com/api/classes/foundry.data.fields.ForeignDocumentField.html */
export class ForeignDocumentField extends DocumentIdField {
  readonly #documentName: DocumentName;

  constructor(documentName: DocumentName, options: FieldOptions = {}) {
    super(options);
    this.#documentName = documentName;
  }

  resolve(id: unknown, pack: string | null): Document | null {
    const inPack = pack && this.#documentName === "Folder";
    const collection = inPack ? game.packs.get(pack)?.folders : worldCollections.get(this.#documentName);
    return collection?.get(id as string | null) ?? null;
  }
}

export const text = (initial = ""): StringField => new StringField({ required: true, initial });
export const name = (): StringField => new StringField({ required: true, blank: false });
export const image = (initial: string | null): StringField =>
  new StringField({
    required: true,
    nullable: true,
    blank: false,
    initial,
    validate: (path: string) => /^data:image\/|\.(a?png|avif|bmp|gif|jpe?g|svg|tiff|webp)(\?.*)?$/i.test(path),
    validationError: "does not have a valid file extension",
  });
export const number = (initial: number | null, options: FieldOptions = {}): NumberField =>
  new NumberField({ required: true, nullable: initial === null, initial, ...options });

export const color = (initial: string | null): StringField =>
  new StringField({
    required: true,
    nullable: true,
    blank: false,
    initial,
    validate: (value: string) => /^#[\da-f]{6}$/i.test(value),
    validationError: "is not a colour such as #ff8800",
  });
export const share = (initial: number): NumberField => number(initial, { min: 0, max: 1 });

/** Stores a list and reads as a set: https://foundryvtt.com/api/classes/foundry.data.fields.SetField.html */
class SetField extends ArrayField {
  override initialize(value: unknown): unknown {
    return new Set(value as unknown[]);
  }
}

/** In v14, the ids of the levels that something on a scene is on. None stands for all of them. */
export function onLevels(): Schema {
  return connection.generation === 14 ? { levels: new SetField(new DocumentIdField()) } : {};
}

/** The fields of a document that can be listed in the sidebar. */
export function listed(): Schema {
  return {
    name: name(),
    folder: new ForeignDocumentField("Folder"),
    sort: number(0, { integer: true }),
    ownership: new ObjectField({ initial: { default: 0 } }),
  };
}

/** The fields that follow from a document's entry in DOCUMENT_TYPES. */
export function commonFields(documentName: DocumentName): Schema {
  const { coreTypes, embedded = [] } = DOCUMENT_TYPES[documentName];
  const schema: Schema = { _id: new DocumentIdField(), flags: new ObjectField(), _stats: new ObjectField() };
  if (coreTypes) {
    schema.type = new StringField({
      required: true,
      blank: false,
      initial: coreTypes[0],
      validate: (type: string) => game.documentTypes[documentName]?.includes(type),
      validationError: `is not a type of ${documentName} that system.json declares`,
    });
    schema.system = new TypeDataField(documentName);
  }
  for (const child of embedded) schema[DOCUMENT_TYPES[child].collection] = new EmbeddedCollectionField(child);
  return schema;
}
