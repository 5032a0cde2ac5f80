/** The second half of a strike, from the defence to the follow-ups. Odds play these same stages one at a time. */
import type { Action } from "../model/action.ts";
import { isBlast } from "../model/scope.ts";
import { copyOf } from "../model/terms.ts";
import { say } from "../model/text.ts";
import { isThrown } from "../model/weapon.ts";
import { engagedFoes } from "../space/battlefield.ts";
import { countAction } from "./action-count.ts";
import { kindOfHarm, noteSuffering, tolerated } from "./afflictions.ts";
import { spendUse } from "./availability.ts";
import { depthAfter } from "./declaration.ts";
import { payForDefense, reactionUse } from "./defenses.ts";
import { countAttack } from "./free-parry.ts";
import { runSteps, stepsOfWeaponAfter } from "./interpreter.ts";
import { costOf } from "./known-actions.ts";
import { type Flow, lookUp } from "./needs.ts";
import { offerFollowUps, provoke } from "./offers.ts";
import { hinderParry } from "./parries.ts";
import { shapeStrike, stepsOfBoth, type StrikePlan } from "./plan-strike.ts";
import type { Blow, Defense, Verdict } from "./ruleset.ts";
import { settle } from "./settle.ts";
import { type Clash, type Echo, SEQUEL, Strike } from "./strike.ts";

/** Where the ruleset has that rule, a shot that is no reaction opens the shooter to every foe beside them. */
function provokeNeighbors(strike: Strike): void {
  const { exchange, attacker, declaration } = strike;
  if (
    !strike.isMissile ||
    isThrown(strike.mode) ||
    strike.isLaterRow ||
    declaration.trigger ||
    strike.waives("pointBlank")
  )
    return;
  if (!exchange.ruleset.waivable.includes("pointBlank")) return;
  for (const foe of engagedFoes(exchange, attacker)) provoke(exchange, foe.id, attacker.id, depthAfter(declaration));
}

/** Makes a defence, and gives the plan as it then stands. A reaction joins its `uses`, and runs its first steps. */
export function defend(plan: StrikePlan, defense: Defense): StrikePlan | Flow<StrikePlan> {
  const { strike } = plan;
  const { exchange } = strike;
  strike.defense = defense;
  if (defense.id === "none") return plan;
  payForDefense(exchange, defense);
  hinderParry(strike);
  exchange.note(defense.by, say("Note.Defends", { name: strike.defender.name, defense: defense.label }));
  return defense.action ? react(plan, defense.by, defense.action) : plan;
}

function* react({ strike, uses, defenses }: StrikePlan, by: string, action: Action): Flow<StrikePlan> {
  const reaction = reactionUse(strike, by, action);
  spendUse(reaction, action);
  const steps = reaction.steps.filter(({ at = "use" }) => at === "use" || at === "attacked");
  yield* runSteps(steps.map((step) => ({ use: reaction, step })));
  return { strike, uses: [...uses, reaction], defenses };
}

/** What is left of the harm that got past armour, once actions and the GM have had their say. */
export function sharedAmount(strike: Strike, amount: number): number {
  return strike.declaration.damage ?? Math.ceil(amount * strike.harmShare);
}

/** The harm that the GM has corrected a blow to is not changed by any resistance. */
function withTolerance(strike: Strike, blow: Blow): Blow {
  if (strike.declaration.damage !== undefined) return blow;
  const amount = tolerated(strike.exchange, strike.targetId, blow.amount, kindOfBlow(strike, blow));
  return amount === blow.amount ? blow : { ...blow, amount };
}

function kindOfBlow({ impact }: Strike, { aspect }: Blow): string {
  return kindOfHarm({ aspect, kind: impact.kind });
}

function withShare(strike: Strike, blow: Blow): Blow {
  const amount = sharedAmount(strike, blow.amount);
  if (amount === blow.amount) return blow;
  const key = strike.declaration.damage === undefined ? "Note.HarmShared" : "Note.HarmCorrected";
  strike.exchange.note(strike.targetId, say(key, { from: blow.amount, to: amount }));
  return { ...blow, amount };
}

/** What the ruleset finds that a strike does, or null for a miss. */
export function* blowOf(strike: Strike, verdict: Verdict): Flow<Blow | null> {
  const damage = verdict.hit ? strike.exchange.ruleset.damage(strike, verdict) : null;
  return damage === null || "amount" in damage ? damage : yield* damage;
}

/** Notes on the strike what the ruleset found that it does, and gives the harm that is really to be done. */
export function settleBlow(strike: Strike, verdict: Verdict, dealt: Blow | null): Blow | null {
  const blow = dealt ?? (verdict.hit && strike.mustLand ? { amount: 0, aspect: strike.impact.aspect } : null);
  verdict.hit = blow !== null;
  const spot = strike.spot && { part: strike.spot.part.id, location: strike.spot.location.id };
  strike.blow = blow && withTolerance(strike, withShare(strike, spot ? copyOf(blow, spot) : blow));
  return strike.harmless ? null : strike.blow;
}

/** Works out and inflicts what a judged strike does, and records it. */
export function* land(strike: Strike, verdict: Verdict): Flow {
  const { exchange, weapon, mode } = strike;
  strike.verdict = verdict;
  const damage = verdict.hit ? exchange.ruleset.damage(strike, verdict) : null;
  const inflicted = settleBlow(strike, verdict, damage === null || "amount" in damage ? damage : yield* damage);
  const harm = inflicted && exchange.ruleset.harm(exchange, strike.targetId, inflicted);
  if (harm) yield* harm;
  if (inflicted?.amount) noteSuffering(exchange, strike.targetId, kindOfBlow(strike, inflicted));
  const record = {
    attacker: strike.declaration.actor,
    target: strike.targetId,
    weapon: weapon.name,
    mode: mode.name,
    defense: strike.defense.id,
    verdict,
    blow: inflicted,
  };
  // The declared strike is recorded first, though a strike in return may land while it does.
  if (strike.prefix || exchange.strikes.length === 0) exchange.strikes.push(record);
  else exchange.strikes.unshift(record);
  if (strike.prefix && strike.prefix !== SEQUEL) yield* runSteps(stepsOfWeaponAfter(strike));
}

/** A strike back at the attacker, made within the same exchange. It meets no defence. */
export function returnStrike(strike: Strike, weaponMode: Clash["arm"], prefix: string): Strike {
  const { actor, depth = 0 } = strike.declaration;
  const situation = { distance: strike.situation.distance, close: strike.situation.close };
  const declaration = {
    actor: strike.defense.by,
    target: actor,
    situation,
    trigger: "attacked",
    depth: depth + 1,
  } as const;
  return new Strike(strike.exchange, declaration, weaponMode, actor, strike.rollName(prefix));
}

function loseClash(strike: Strike, verdict: Verdict, clash: Clash): Verdict {
  const { exchange } = strike;
  exchange.note(strike.declaration.actor, say(`Note.Clash.${clash.loser}`, { name: strike.attacker.name }), "bad");
  if (clash.loser === "stopped") return { ...verdict, hit: false, turned: false };
  if (exchange.ruleset.demote) return exchange.ruleset.demote(strike, verdict);
  strike.harmShare /= 2;
  return verdict;
}

/** In a clash, a tie goes to the attacker. */
export function outscores(rival: Verdict, attack: Verdict): boolean {
  return rival.score > attack.score;
}

/** The defender's strike in a clash. */
export function* planRival(strike: Strike, clash: Clash): Flow<Strike> {
  const rival = returnStrike(strike, clash.arm, "clash");
  yield* shapeStrike(rival);
  for (const each of clash.advantage ? [strike, rival] : []) {
    each.terms.push({ kind: "advantage", label: clash.label, value: clash.advantage });
  }
  return rival;
}

/** The attacker's verdict and the defender's, once the worse of them has paid for it. */
export function decideClash(
  strike: Strike,
  clash: Clash,
  first: Verdict,
  rival: Strike,
  second: Verdict,
): [Verdict, Verdict] {
  const isLost = outscores(second, first) && !clash.forfeit;
  return isLost ? [loseClash(strike, first, clash), second] : [first, loseClash(rival, second, clash)];
}

/** Both strikes are rolled before either lands. The defender's is given back with its verdict on it. */
export function* rollClash(strike: Strike, clash: Clash): Flow<Strike> {
  const { ruleset } = strike.exchange;
  const rival = yield* planRival(strike, clash);
  const first = yield* ruleset.roll(strike);
  [strike.verdict, rival.verdict] = decideClash(strike, clash, first, rival, yield* ruleset.roll(rival));
  return rival;
}

function overrule({ exchange, declaration }: Strike, verdict: Verdict): void {
  Object.assign(verdict, { hit: true, turned: false, forced: true });
  exchange.note(declaration.actor, say("Note.Overruled"));
}

function echoOf(strike: Strike, { arm, target, spot }: Echo): Strike {
  const echo = new Strike(strike.exchange, strike.declaration, arm, target, strike.rollName("echo"));
  const isSameTarget = target === strike.targetId;
  // What a defence brought about helps nobody else.
  echo.terms.push(...strike.terms.filter(({ kind }) => isSameTarget || !kind.startsWith("defense")));
  echo.projectile ??= strike.projectile;
  echo.spot = isSameTarget ? strike.spot : spot;
  if (isSameTarget) Object.assign(echo, { defense: strike.defense, harmShare: strike.harmShare });
  return echo;
}

/** Only one of the blows is the critical one. Between different weapons on one target, a die decides; else the first. */
function* criticalEcho(strike: Strike, { hit, critical }: Verdict): Flow<Echo | undefined> {
  const { exchange, targetId, weapon, declaration } = strike;
  const others = strike.echoes.filter(({ arm, target }) => target === targetId && arm.weapon.id !== weapon.id);
  if (!hit || !critical || others.length === 0) return undefined;
  const echo = others[(yield* lookUp(strike.rollName("critical"), declaration.actor, others.length + 1)) - 2];
  exchange.note(declaration.actor, say("Note.CriticalFalls", { weapon: (echo?.arm.weapon ?? weapon).name }));
  return echo;
}

function* landWithEchoes(strike: Strike, verdict: Verdict): Flow {
  const critical = yield* criticalEcho(strike, verdict);
  yield* land(strike, critical ? { ...verdict, critical: false } : verdict);
  if (critical) strike.verdict = Object.assign(verdict, { hit: strike.blow !== null });
  for (const each of strike.echoes) {
    const isRebound = each.target === strike.declaration.actor;
    // A blow that was parried or dodged never met anything to rebound from.
    if (isRebound && verdict.turned) continue;
    const echo = echoOf(strike, each);
    const judging =
      each.target === strike.targetId ? verdict : (strike.exchange.ruleset.rejudge?.(echo, verdict) ?? verdict);
    const judged = "hit" in judging ? judging : yield* judging;
    if (judged.hit || !isRebound) yield* land(echo, { ...judged, critical: each === critical });
  }
}

/** Gives the steps that are due once it is known whether the strike hits, if there are any. */
export function judge({ strike, uses }: StrikePlan, verdict: Verdict): Flow | null {
  strike.verdict = verdict;
  if (strike.mustLand && !verdict.hit) overrule(strike, verdict);
  return stepsOfBoth(strike, uses, "rolled", "defended");
}

export function stepsAfterHarm({ strike, uses }: StrikePlan): Flow | null {
  return stepsOfBoth(strike, uses, "afterAttack", "afterAttacked");
}

/** Does the harm of a judged strike and of any `rival` in a clash, and all that follows from it. */
export function* finishStrike(plan: StrikePlan, verdict: Verdict, rival: Strike | null): Flow {
  const { strike } = plan;
  const { exchange } = strike;
  yield* strike.echoes.length ? landWithEchoes(strike, verdict) : land(strike, verdict);
  if (rival?.verdict) yield* land(rival, rival.verdict);
  // One throw or breath can go wrong only once.
  const conclusion = strike.isMissile && strike.isLaterRow ? undefined : exchange.ruleset.conclude?.(strike, verdict);
  if (conclusion) yield* conclusion;
  const used = plan.uses.find(({ declaration }) => declaration)?.action;
  const { actor, cost, trigger } = strike.declaration;
  // Counted before the last steps, so that what they leave on either fighter is not used up by this very strike.
  if (!strike.isLaterRow) countAction(exchange, actor, cost ?? (used ? costOf(used, trigger) : "action"));
  countAction(exchange, strike.defense.by, strike.defense.cost);
  settle(exchange);

  const after = stepsAfterHarm(plan);
  if (after) {
    yield* after;
    settle(exchange);
  }
  countAttack(strike);
  provokeNeighbors(strike);
  if (!isBlast(strike.mode)) offerFollowUps(strike, used);
}

/** Plays a plan out against one of its defences, in its own exchange. That uses the plan up. */
export function* resolve(planned: StrikePlan, defense: Defense): Flow {
  const defended = defend(planned, defense);
  const plan = "strike" in defended ? defended : yield* defended;
  const { strike } = plan;
  const rival = strike.clash && (yield* rollClash(strike, strike.clash));
  const verdict = strike.verdict ?? (yield* strike.exchange.ruleset.roll(strike));
  const steps = judge(plan, verdict);
  if (steps) yield* steps;
  yield* finishStrike(plan, verdict, rival);
}
