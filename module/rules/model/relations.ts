import type { ConditionId } from "./conditions.ts";
import type { Fighter } from "./fighter.ts";
import type { Effect, Relation, RelationKind } from "./state.ts";
import { declareTally } from "./tallies.ts";
import { EMPTY, keyFor, NONE } from "./terms.ts";

interface Crowd {
  readonly fighters: readonly Fighter[];
}

/** The rungs of a grapple, from a first grip upward. */
export const GRAPPLE_STAGES = ["held", "controlled", "pinned", "locked", "choked", "immobilized"] as const;

/** The tally of holds that a fighter has gained in this turn. */
export const FRESH_HOLD = declareTally("freshHold", "turn");

/** The kind of relation that an effect lasts as long as, which begins its key; blank for any other effect. */
export function tieOf(key: string, { until }: Effect): string {
  return until === "hold" ? key.slice(0, key.indexOf(":")) : "";
}

const BOUND = "bind:item:";

/** The key of the effect on a fighter whose weapon is caught in a bind. */
export function boundKey(weaponId: string): string {
  return BOUND + keyFor(weaponId);
}

export function isBound({ state: { effects } }: Fighter, weaponId: string): boolean {
  if (effects !== EMPTY)
    for (const key in effects) if (key.startsWith(BOUND) && key === boundKey(weaponId)) return true;
  return false;
}

/** Whether a fighter has let go of a weapon that was caught in a bind. */
export function hasLeftBind({ state }: Fighter): boolean {
  const held = Object.values(state.hands).map(boundKey);
  return Object.keys(state.effects).some((key) => key.startsWith(BOUND) && !held.includes(key));
}

export function relationKey({ kind, partner }: Pick<Relation, "kind" | "partner">): string {
  return `${kind}:${keyFor(partner)}`;
}

/** Every relation that a fighter is part of, whoever began it. */
export function relationsOf({ fighters }: Crowd, id: string): readonly Relation[] {
  let found: readonly Relation[] = NONE;
  for (const { state } of fighters) {
    if (state.relations === EMPTY) continue;
    for (const key in state.relations) {
      const relation = state.relations[key];
      if (relation && (relation.initiator === id || relation.partner === id)) found = [...found, relation];
    }
  }
  return found;
}

export function otherIn(relation: Relation, id: string): string {
  return relation.initiator === id ? relation.partner : relation.initiator;
}

/** Whose hands keep it up: the one with the upper hand, or else the one who began it. */
export function keeperOf({ controller, initiator }: Relation): string {
  return controller || initiator;
}

/** A grapple takes a hand for each limb that is held, and at least one. */
export function handsNeededFor({ kind, limbs, jaws }: Relation): number {
  return kind === "grapple" ? Math.max(1, limbs.length) - Number(jaws ?? false) : 0;
}

export function relationBetween(crowd: Crowd, kind: RelationKind, a: string, b: string): Relation | undefined {
  return relationsOf(crowd, a).find((relation) => relation.kind === kind && otherIn(relation, a) === b);
}

/** The ids of a fighter's mount, or of their riders. */
export function saddleMatesOf(crowd: Crowd, id: string): readonly string[] {
  const relations = relationsOf(crowd, id);
  if (relations.length === 0) return NONE;
  return relations.filter(({ kind }) => kind === "mount").map((relation) => otherIn(relation, id));
}

/** Fighters who grapple, bind blades or have closed in are in close combat. */
export function areTangled(crowd: Crowd, a: string, b: string): boolean {
  return relationsOf(crowd, a).some(
    (relation) => relation.kind !== "mount" && relation.kind !== "net" && otherIn(relation, a) === b,
  );
}

export const RELATION_CONDITIONS = [
  "grappled",
  "pinned",
  "choking",
  "immobilized",
  "bound",
  "mounted",
  "entangled",
] as const satisfies readonly ConditionId[];

/** The conditions that a relation puts on one of its two fighters. */
export function conditionsFrom(relation: Relation, id: string): ConditionId[] {
  const began = relation.initiator === id;
  if (relation.kind === "mount") return began ? ["mounted"] : [];
  if (relation.kind === "net") return began ? [] : ["entangled"];
  // A passing bind holds only the blades; one that is fought over is a grapple too.
  if (relation.kind === "bind") return relation.stage === "held" ? ["bound"] : ["bound", "grappled"];
  if (relation.kind === "close") return [];
  if (relation.controller === id || relation.stage === "held" || relation.stage === "controlled") return ["grappled"];
  if (relation.stage === "choked") return ["grappled", "pinned", "choking"];
  return relation.stage === "immobilized" ? ["grappled", "pinned", "immobilized"] : ["grappled", "pinned"];
}
