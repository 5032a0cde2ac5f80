import type { Timing } from "../model/action.ts";
import { copyOf } from "../model/terms.ts";
import { say } from "../model/text.ts";
import { isThrown } from "../model/weapon.ts";
import { engagedFoes } from "../space/battlefield.ts";
import { isWithin } from "../space/grid.ts";
import type { ActionUse } from "./action-use.ts";
import { spendUse } from "./availability.ts";
import { weighCircumstances } from "./circumstances.ts";
import { depthAfter } from "./declaration.ts";
import { defensesAgainst, payForDefense, reactionUse, worthiest } from "./defenses.ts";
import { face } from "./displacement.ts";
import { leaveBehind } from "./handling.ts";
import { runSteps, stepsDue } from "./interpreter.ts";
import { choose, type Flow } from "./needs.ts";
import { offerFollowUps, provoke } from "./offers.ts";
import type { Blow, Defense, Verdict } from "./ruleset.ts";
import { settle } from "./settle.ts";
import { Strike, type Clash } from "./strike.ts";
import { reachOnMap } from "./weapon-modes.ts";

/** The steps due at one moment: the attacker's, then those of the target and of any reaction. */
function stepsOfBoth(strike: Strike, uses: readonly ActionUse[], forAttacker: Timing, forTarget: Timing): Flow | null {
  const { exchange, targetId } = strike;
  const attackerId = strike.declaration.actor;
  const own = uses.length ? uses.filter((use) => use.self === attackerId) : uses;
  const theirs = uses.length ? uses.filter((use) => use.self !== attackerId) : uses;
  const first = stepsDue(exchange, attackerId, targetId, forAttacker, own, { strike });
  const second = stepsDue(exchange, targetId, attackerId, forTarget, theirs, { strike });
  return first.length || second.length ? runSteps([...first, ...second]) : null;
}

function adviseOnDistance({ exchange, attacker, weapon, mode, situation: { distance, cover } }: Strike): void {
  if (cover === "total") exchange.advise(attacker.id, say("Advice.TotalCover"));
  if (distance === null || mode.type === "missile") return;
  const reach = reachOnMap(exchange, attacker, weapon, mode);
  if (isWithin(exchange.grid, distance, reach)) return;
  exchange.advise(attacker.id, say("Advice.OutOfReach", { distance: Math.round(distance), reach }));
}

function faceTarget(strike: Strike): void {
  if (strike.situation.targetArc === "front" || strike.waives("turning")) return;
  const { position } = strike.target;
  if (position) face(strike.exchange, strike.declaration.actor, position);
}

function spendMissile({ exchange, weapon, mode, projectile, declaration: { actor } }: Strike): void {
  if (projectile) leaveBehind(exchange, actor, projectile.id, true);
  else if (isThrown(mode) && !weapon.limb) leaveBehind(exchange, actor, weapon.id, true);
  if (projectile && weapon.reload > 0) {
    exchange.change({ kind: "item", who: actor, item: weapon.id, counter: "loading", by: weapon.reload, paid: true });
  }
}

/** Where the ruleset has that rule, a shot that is no reaction opens the shooter to every foe beside them. */
function provokeNeighbors(strike: Strike): void {
  const { exchange, attacker, declaration } = strike;
  if (!strike.isMissile || isThrown(strike.mode) || declaration.trigger || strike.waives("pointBlank")) return;
  if (!exchange.ruleset.waivable.includes("pointBlank")) return;
  for (const foe of engagedFoes(exchange, attacker)) provoke(exchange, foe.id, attacker.id, depthAfter(declaration));
}

/** Lets both sides' actions shape a strike, and weighs its circumstances. Nothing is spent or rolled for the strike. */
export function* shapeStrike(strike: Strike, uses: readonly ActionUse[] = []): Flow {
  const steps = stepsOfBoth(strike, uses, "attack", "attacked");
  if (steps) yield* steps;
  weighCircumstances(strike);
  const { advantage } = strike.declaration;
  if (advantage) strike.terms.push({ kind: "advantage", label: say("Modifier.Stated"), value: advantage });
  strike.exchange.ruleset.prepare?.(strike);
}

function askForDefense(strike: Strike, options: readonly Defense[]): Flow<string> {
  return choose({
    kind: "choice",
    name: strike.rollName("response"),
    who: strike.targetId,
    prompt: say("Prompt.Defense"),
    options,
    proposal: worthiest(options).id,
  });
}

/** Makes a defence. If it is a reaction, it joins `uses`, and its steps are given to be run. */
function defend(strike: Strike, defense: Defense, uses: ActionUse[]): Flow | null {
  const { exchange } = strike;
  strike.defense = defense;
  if (defense.id === "none") return null;
  payForDefense(exchange, defense);
  exchange.note(defense.by, say("Note.Defends", { name: strike.defender.name, defense: defense.label }));
  if (!defense.action) return null;
  const reaction = reactionUse(strike, defense.by, defense.action);
  uses.push(reaction);
  spendUse(reaction, defense.action);
  return runSteps(
    reaction.steps
      .filter(({ at = "use" }) => at === "use" || at === "attacked")
      .map((step) => ({ use: reaction, step })),
  );
}

/** What is left of the harm that got past armour, once actions and the GM have had their say. */
export function sharedAmount(strike: Strike, amount: number): number {
  return strike.declaration.damage ?? Math.ceil(amount * strike.harmShare);
}

function withShare(strike: Strike, blow: Blow): Blow {
  const amount = sharedAmount(strike, blow.amount);
  if (amount === blow.amount) return blow;
  const key = strike.declaration.damage === undefined ? "Note.HarmShared" : "Note.HarmCorrected";
  strike.exchange.note(strike.targetId, say(key, { from: blow.amount, to: amount }));
  return { ...blow, amount };
}

/** Works out and inflicts what a judged strike does, and records it. */
export function* land(strike: Strike, verdict: Verdict): Flow {
  const { exchange, weapon, mode } = strike;
  strike.verdict = verdict;
  const damage = verdict.hit ? exchange.ruleset.damage(strike, verdict) : null;
  const dealt = damage === null || "amount" in damage ? damage : yield* damage;
  const blow = dealt ?? (verdict.hit && strike.mustLand ? { amount: 0, aspect: strike.impact.aspect } : null);
  verdict.hit = blow !== null;
  const spot = strike.spot && { part: strike.spot.part.id, location: strike.spot.location.id };
  strike.blow = blow && withShare(strike, spot ? copyOf(blow, spot) : blow);
  const inflicted = strike.harmless ? null : strike.blow;
  const harm = inflicted && exchange.ruleset.harm(exchange, strike.targetId, inflicted);
  if (harm) yield* harm;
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

/** Both strikes are rolled before either lands. */
function* rollClash(strike: Strike, clash: Clash): Flow<readonly [Verdict, Strike, Verdict]> {
  const { ruleset } = strike.exchange;
  const rival = returnStrike(strike, clash.arm, "clash");
  yield* shapeStrike(rival);
  for (const each of clash.advantage ? [strike, rival] : []) {
    each.terms.push({ kind: "advantage", label: clash.label, value: clash.advantage });
  }
  const first = yield* ruleset.roll(strike);
  const second = yield* ruleset.roll(rival);
  if (outscores(second, first) && !clash.forfeit) return [loseClash(strike, first, clash), rival, second];
  return [first, rival, loseClash(rival, second, clash)];
}

function overrule({ exchange, declaration }: Strike, verdict: Verdict): void {
  Object.assign(verdict, { hit: true, turned: false, forced: true });
  exchange.note(declaration.actor, say("Note.Overruled"));
}

function* landEchoes(strike: Strike, verdict: Verdict): Flow {
  for (const { arm: weaponMode, target } of strike.echoes) {
    const echo = new Strike(strike.exchange, strike.declaration, weaponMode, target, strike.rollName("echo"));
    echo.terms.push(...strike.terms);
    echo.projectile ??= strike.projectile;
    if (target === strike.targetId) echo.defense = strike.defense;
    const judged = target === strike.targetId ? verdict : (strike.exchange.ruleset.rejudge?.(echo, verdict) ?? verdict);
    // Only one of the blows can be the critical one.
    yield* land(echo, { ...judged, critical: false });
  }
}

/** One strike, from shaping to follow-ups. `use` is the attacker's action, if they use one. */
export function* resolveStrike(strike: Strike, use: ActionUse | null): Flow {
  const { exchange } = strike;
  const { ruleset } = exchange;
  const uses = use ? [use] : [];
  yield* shapeStrike(strike, uses);
  adviseOnDistance(strike);
  faceTarget(strike);
  spendMissile(strike);
  const options = defensesAgainst(strike);
  const chosen = yield* askForDefense(strike, options);
  const reaction = defend(strike, options.find(({ id }) => id === chosen) ?? worthiest(options), uses);
  if (reaction) yield* reaction;

  const clashed = strike.clash && (yield* rollClash(strike, strike.clash));
  const verdict = clashed ? clashed[0] : yield* ruleset.roll(strike);
  strike.verdict = verdict;
  if (strike.mustLand && !verdict.hit) overrule(strike, verdict);
  const judged = stepsOfBoth(strike, uses, "rolled", "defended");
  if (judged) yield* judged;

  yield* land(strike, verdict);
  if (strike.echoes.length) yield* landEchoes(strike, verdict);
  if (clashed) yield* land(clashed[1], clashed[2]);
  const conclusion = ruleset.conclude?.(strike, verdict);
  if (conclusion) yield* conclusion;
  settle(exchange);

  const after = stepsOfBoth(strike, uses, "afterAttack", "afterAttacked");
  if (after) {
    yield* after;
    settle(exchange);
  }
  provokeNeighbors(strike);
  offerFollowUps(strike, use?.action);
}
