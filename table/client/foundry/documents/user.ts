import { USER_ROLES } from "../../../shared/permissions.ts";
import type { CanvasToken } from "../display.ts";
import { ForeignDocumentField, name, number, text } from "../document-fields.ts";
import { Document } from "../document.ts";
import { ObjectField, type Schema } from "../fields.ts";
import { game } from "../game.ts";
import { decodeChanges } from "../operators.ts";
import type { Actor } from "./actor.ts";

const HOTBAR_SLOTS = Array.from({ length: 50 }, (_, index) => index + 1);

/** https://foundryvtt.com/api/classes/foundry.documents.User.html */
export class User extends Document {
  static override documentName = "User" as const;
  declare role: number;
  declare color: string;
  declare hotbar: Record<string, string>;
  declare readonly character: Actor | null;
  active = false;
  readonly targets = new Set<CanvasToken>();

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: name(),
      role: number(USER_ROLES.PLAYER),
      color: text(),
      character: new ForeignDocumentField("Actor"),
      hotbar: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return this.hasRole("ASSISTANT");
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  hasRole(role: keyof typeof USER_ROLES | number): boolean {
    return Number(this._source.role) >= (typeof role === "number" ? role : USER_ROLES[role]);
  }

  override getUserLevel(user: User): number {
    return user === this ? 3 : 0;
  }

  async assignHotbarMacro(macro: Document | null, slot?: number | string | null): Promise<this | undefined> {
    const chosen = Number(slot ?? HOTBAR_SLOTS.find((candidate) => !this.hotbar[candidate]));
    if (!HOTBAR_SLOTS.includes(chosen)) throw new Error(`There is no hotbar slot ${chosen}.`);
    return this.update({ hotbar: macro ? { [chosen]: macro.id } : decodeChanges({ [`-=${chosen}`]: null }) });
  }
}
