import type { Data } from "../../shared/objects.ts";
import { ClientDocument } from "./client-document.ts";
import type { User } from "./documents/user.ts";
import { game } from "./game.ts";
import { decodeChanges } from "./operators.ts";
import { createDocuments, deleteDocuments, updateDocuments, type Operation } from "./writes.ts";

function checkScope(scope: string): void {
  if (!["core", "world", game.system.id].includes(scope)) throw new Error(`The flag scope "${scope}" is not valid.`);
}

/** A document's writes and their life cycle: https://foundryvtt.com/api/classes/foundry.abstract.Document.html */
export class Document extends ClientDocument {
  static createDocuments(data: object[] = [], operation: Operation = {}): Promise<Document[]> {
    return createDocuments(this.implementation, data, operation);
  }

  static updateDocuments(updates: object[] = [], operation: Operation = {}): Promise<Document[]> {
    return updateDocuments(this.implementation, updates, operation);
  }

  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return deleteDocuments(this.implementation, ids, operation);
  }

  static async create(data: object, operation: Operation = {}): Promise<Document | undefined> {
    if (Array.isArray(data)) throw new Error("Use createDocuments to create several documents.");
    return (await this.implementation.createDocuments([data], operation))[0];
  }

  private get placement(): Operation {
    return { parent: this.parent, pack: this.pack };
  }

  async update(changes: object = {}, operation: Operation = {}): Promise<this | undefined> {
    const { implementation } = this.constructor as typeof Document;
    const updates = [{ ...changes, _id: this.id }];
    return (await implementation.updateDocuments(updates, { ...operation, ...this.placement }))[0] as this | undefined;
  }

  async delete(operation: Operation = {}): Promise<this | undefined> {
    const { implementation } = this.constructor as typeof Document;
    const [deleted] = await implementation.deleteDocuments([this.id], { ...operation, ...this.placement });
    return deleted as this | undefined;
  }

  createEmbeddedDocuments(name: string, data: object[] = [], operation: Operation = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...operation, parent: this });
  }

  updateEmbeddedDocuments(name: string, updates: object[] = [], operation: Operation = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...operation, parent: this });
  }

  deleteEmbeddedDocuments(name: string, ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...operation, parent: this });
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<this | undefined> {
    checkScope(scope);
    const path = ["flags", scope, ...key.split(".")];
    const deletion = decodeChanges({ [`-=${path.pop()}`]: null });
    return this.update({ [path.join(".")]: deletion });
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return this._typeModel?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return this._typeModel?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    return this._typeModel?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    this._typeModel?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    this._typeModel?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    this._typeModel?._onDelete(options, userId);
  }
}
