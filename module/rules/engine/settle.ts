import { freeKey, inverseOf, type Change } from "../model/change.ts";
import { isConditionId, type ConditionId } from "../model/conditions.ts";
import { conditionOf, has, isOut, type Fighter } from "../model/fighter.ts";
import {
  conditionsFrom,
  hasLeftBind,
  isBound,
  keeperOf,
  otherIn,
  RELATION_CONDITIONS,
  relationKey,
  relationsOf,
  tieOf,
} from "../model/relations.ts";
import type { Relation } from "../model/state.ts";
import { EMPTY, NONE } from "../model/terms.ts";
import { say } from "../model/text.ts";
import { areAdjacent } from "../space/battlefield.ts";
import type { Declaration } from "./declaration.ts";
import { Exchange, type Scene } from "./exchange.ts";
import { heldWeapons, lacksHandsFor } from "./hands.ts";

/** The change, if any, that makes a condition follow from harm. One that was set by hand is left alone. */
export function conditionFromHarm(fighter: Fighter, key: ConditionId, applies: boolean): readonly Change[] {
  const now = conditionOf(fighter, key);
  if (applies ? now : now?.until !== "harm") return NONE;
  return [{ kind: "conditions", who: fighter.id, key, value: applies ? { until: "harm", count: 1, level: 1 } : null }];
}

/** A bind that was made with bare hands lasts only while they are empty. */
function hasLeftClap(binder: Fighter): boolean {
  const held = heldWeapons(binder);
  return held.length > 0 && !held.some(({ id }) => isBound(binder, id));
}

/** However a hand came to be filled, maimed or locked, it no longer holds anyone. Says so if that ends the relation. */
function losesGrip(exchange: Exchange, relation: Relation): boolean {
  const keeper = exchange.fighters.find(({ id }) => id === keeperOf(relation));
  if (!keeper || !lacksHandsFor(exchange, keeper, relation)) return false;
  const foe = exchange.fighter(otherIn(relation, keeper.id)).name;
  exchange.note(keeper.id, say(`Hands.Lost.${relation.kind}`, { name: keeper.name, foe }), "bad");
  return true;
}

function hasLapsed(scene: Scene, holder: Fighter, relation: Relation): boolean {
  const partner = scene.fighters.find((fighter) => fighter.id === relation.partner);
  if (!partner) return true;
  // A choke can be kept up on someone who has passed out.
  const isGone = (fighter: Fighter): boolean =>
    relation.stage === "choked" && relation.controller !== fighter.id ? has(fighter, "dead") : isOut(fighter);
  if (isGone(holder) || isGone(partner)) return true;
  if (relation.kind === "bind") return hasLeftBind(holder) || hasLeftBind(partner) || hasLeftClap(holder);
  const onMap = holder.position !== null && partner.position !== null;
  return (relation.kind === "close" || relation.kind === "grapple") && onMap && !areAdjacent(scene, holder, partner);
}

function settleHarm(exchange: Exchange, fighter: Fighter, place: number): void {
  const changes = exchange.ruleset.settle(fighter);
  if (changes.length === 0) exchange.settled[place] = fighter;
  for (const change of changes) {
    if (change.kind !== "conditions" || !isConditionId(change.key)) exchange.change(change);
    else if (change.value) exchange.afflict(change.who, change.key, change.value, change.value.level);
    else exchange.relieve(change.who, change.key);
  }
}

function settleHolds(exchange: Exchange, fighter: Fighter): void {
  const relations = relationsOf(exchange, fighter.id);
  for (const [key, effect] of Object.entries(fighter.state.effects)) {
    const tie = tieOf(key, effect);
    if (tie && !relations.some((each) => each.kind === tie && otherIn(each, fighter.id) === effect.against)) {
      exchange.change({ kind: "effects", who: fighter.id, key, value: null });
    }
  }
  const due = relations.flatMap((relation) => conditionsFrom(relation, fighter.id));
  for (const id of RELATION_CONDITIONS) {
    const now = fighter.state.conditions[id];
    if (!now && due.includes(id)) exchange.afflict(fighter.id, id, { until: "hold", count: 1 });
    else if (now?.until === "hold" && !due.includes(id)) exchange.relieve(fighter.id, id);
  }
}

/** Whoever a declaration does not name is taken to be settled until it changes them, so that a crowd costs no time. */
export function ignoreBystanders({ fighters, settled }: Exchange, { actor, target }: Declaration): void {
  if (settled.length > 0) return;
  for (const fighter of fighters) settled.push(fighter.id === actor || fighter.id === target ? null : fighter);
}

/** Brings everything that follows from other state into line: who is down, which holds are broken, who is pinned. */
export function settle(exchange: Exchange): void {
  exchange.fighters.forEach((fighter, place) => {
    if (exchange.settled[place] !== fighter) settleHarm(exchange, fighter, place);
  });
  let anyHolds = false;
  for (const fighter of exchange.fighters) {
    const { relations, conditions } = fighter.state;
    if (conditions === EMPTY && relations === EMPTY) continue;
    for (const id in conditions) anyHolds ||= conditions[id]?.until === "hold";
    for (const key in relations) {
      const relation = relations[key];
      anyHolds = true;
      if (!relation || !(hasLapsed(exchange, fighter, relation) || losesGrip(exchange, relation))) continue;
      exchange.change({ kind: "relations", who: fighter.id, key: relationKey(relation), value: null });
    }
  }
  if (anyHolds) for (const fighter of exchange.fighters) settleHolds(exchange, fighter);
}

interface AppliedChanges {
  readonly fighters: readonly Fighter[];
  /** Applied in this order, these take back exactly what was done. */
  readonly inverse: readonly Change[];
}

class Recorder extends Exchange {
  readonly inverse: Change[] = [];

  override change(given: Change): void {
    const fighter = this.fighter(given.who);
    const change = "added" in given ? { ...given, key: freeKey(fighter.state[given.kind], given.key) } : given;
    const inverse = inverseOf(fighter, change);
    if (!inverse) return;
    this.inverse.unshift(inverse);
    super.change(change);
  }
}

/** Folds changes onto the scene as it is now. Changes to fighters who have left it are passed over. */
export function apply(scene: Scene, changes: readonly Change[]): AppliedChanges {
  const recorder = new Recorder({ ...scene });
  for (const change of changes) if (scene.fighters.some(({ id }) => id === change.who)) recorder.change(change);
  settle(recorder);
  return { fighters: recorder.fighters, inverse: recorder.inverse };
}
