/** Writes that have been worked out but not yet made, as a card, a fight or a setting stores them. */
import type { Change } from "../rules/model/change.ts";

/** A counter is moved by the difference, so that it stays right if something else has moved it meanwhile. */
export type FieldWrite =
  | { readonly kind: "count"; readonly path: string; readonly before: number; readonly after: number }
  | { readonly kind: "entry"; readonly path: string; readonly before: unknown; readonly after: unknown };

/** One write to one actor, item or token. */
export interface DocumentWrite {
  readonly uuid: string;
  /** The actor that it is or belongs to. */
  readonly who: string;
  readonly fields: readonly FieldWrite[];
  /** In place of fields: the whole of an item to create, or null for one to delete. */
  readonly item?: object | null;
}

/** Plain JSON with no dots in its keys, so that it can be stored before it is carried out. */
export interface WritePlan {
  readonly id: string;
  readonly writes: readonly DocumentWrite[];
  /** Takes back what the plan really does. */
  readonly inverse: readonly Change[];
}
