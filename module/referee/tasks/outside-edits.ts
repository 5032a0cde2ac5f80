/**
 * Brings fighters back into line with the rules after something else has changed the world: an edited attribute, a
 * toggled status icon, a deleted token, the passing of time.
 */
import { notifyRefusal } from "../../platform/text.ts";
import { passTime, SECONDS_PER_ROUND } from "../../rules/engine/durations.ts";
import type { Exchange } from "../../rules/engine/exchange.ts";
import { isConditionId, type ConditionId } from "../../rules/model/conditions.ts";
import { has } from "../../rules/model/fighter.ts";
import { conditionsFrom, otherIn, relationsOf } from "../../rules/model/relations.ts";
import type { Relation } from "../../rules/model/state.ts";
import { asReferee, onBecomingReferee } from "../queue/queue.ts";
import { fightOf } from "../world/combatants.ts";
import { actorOf, everyFighter, type FighterActor } from "../world/scene.ts";
import { commit, queueWrite } from "../writes/carry-out.ts";
import { isFromThisTab, isOwnWrite, marksOf, markTab } from "../writes/marks.ts";
import { showConditions } from "../writes/status-icons.ts";

/** Runs a rule on an actor, then updates its status icons, even if the rule was refused or changed nothing. */
async function settleActor(uuid: string, rule: (exchange: Exchange) => void = () => undefined): Promise<void> {
  const actor = actorOf(uuid);
  if (!actor) return;
  await commit([actor], rule).catch(notifyRefusal);
  await queueWrite(async () => actorOf(uuid) && showConditions(actor)).catch(notifyRefusal);
}

function endRelations(exchange: Exchange, who: string, ends: (relation: Relation) => boolean): void {
  for (const relation of relationsOf(exchange, who).filter(ends)) exchange.endRelation(relation);
}

function followStatus(exchange: Exchange, actor: Actor, condition: ConditionId): void {
  const who = actor.uuid;
  if (actor.statuses.has(condition) === has(exchange.fighter(who), condition)) return;
  if (actor.statuses.has(condition)) return exchange.afflict(who, condition);
  endRelations(exchange, who, (relation) => conditionsFrom(relation, who).includes(condition));
  exchange.relieve(who, condition);
}

function onEffect(effect: ActiveEffect, options: object): void {
  const actor = effect.parent instanceof Item ? effect.parent.actor : effect.parent;
  if (!actor || !isFromThisTab(options) || isOwnWrite(options)) return;
  void settleActor(actor.uuid, (exchange) => {
    for (const status of effect.statuses) if (isConditionId(status)) followStatus(exchange, actor, status);
  });
}

function onActor({ uuid }: Actor, changes: object, options: object): void {
  if (marksOf(options).unfinished) void asReferee(() => settleActor(uuid));
  else if ("system" in changes && isFromThisTab(options) && !isOwnWrite(options)) void settleActor(uuid);
}

function hasHolds({ system: { state } }: FighterActor): boolean {
  return (
    Object.values(state.relations).some(Boolean) || Object.values(state.conditions).some((c) => c?.until === "hold")
  );
}

/** Ends holds on fighters who have been deleted. The rules drop such a hold whenever they settle its other fighter. */
async function settleHolds(): Promise<void> {
  for (const { uuid } of everyFighter().filter(hasHolds)) await settleActor(uuid);
}

/** A linked actor outlives its token, but no longer holds or is held by anyone on that map. */
async function onTokenGone({ actorLink, actorId, parent: map }: TokenDocument): Promise<void> {
  const left = new Set(map?.tokens.map(({ actor }) => actor?.uuid));
  const who = `Actor.${actorId}`;
  if (actorLink && !left.has(who)) {
    await settleActor(who, (exchange) => endRelations(exchange, who, (relation) => left.has(otherIn(relation, who))));
  }
  await settleHolds();
}

export function registerOutsideEdits(): void {
  Hooks.on("preUpdateActor", (_actor, _changes, options) => markTab(options));
  Hooks.on("preCreateActiveEffect", (_effect, _data, options) => markTab(options));
  Hooks.on("preUpdateActiveEffect", (_effect, _changes, options) => markTab(options));
  Hooks.on("preDeleteActiveEffect", (_effect, options) => markTab(options));
  Hooks.on("updateActor", onActor);
  Hooks.on("updateToken", ({ actor }, changes, options) => {
    if (actor && "delta" in changes && marksOf(options).unfinished) onActor(actor, changes, options);
  });
  Hooks.on("createActiveEffect", onEffect);
  Hooks.on("updateActiveEffect", (effect, _changes, options) => onEffect(effect, options));
  Hooks.on("deleteActiveEffect", onEffect);
  Hooks.on("deleteToken", (token) => void asReferee(() => onTokenGone(token)));
  for (const hook of ["deleteActor", "deleteScene"] as const) Hooks.on(hook, () => void asReferee(settleHolds));
  onBecomingReferee(settleHolds);
  registerClock();
}

function hasAnythingToRunOut({ system: { state } }: FighterActor): boolean {
  return [...Object.values(state.conditions), ...Object.values(state.effects)].some(Boolean);
}

/** Runs down the conditions and effects of fighters outside a fight. In a fight, the tracker's rounds do that. */
async function passRounds(rounds: number): Promise<void> {
  const actors = everyFighter().filter((each) => hasAnythingToRunOut(each) && !fightOf(each));
  if (actors.length === 0) return;
  await commit(actors, (exchange) => {
    for (const { uuid } of actors) passTime(exchange, uuid, rounds * SECONDS_PER_ROUND);
  });
}

function registerClock(): void {
  Hooks.on("updateWorldTime", (now, elapsed) => {
    // A calendar module may tick by the second, so it is the rounds' boundaries that are counted.
    const rounds = Math.floor(now / SECONDS_PER_ROUND) - Math.floor((now - elapsed) / SECONDS_PER_ROUND);
    if (rounds > 0) asReferee(() => passRounds(rounds)).catch(notifyRefusal);
  });
}
