/** The first half of a strike: all that happens before the defender answers. */
import type { Action, Cost, Step, Timing } from "../model/action.ts";
import { isHelpless, type Fighter } from "../model/fighter.ts";
import { isBlast } from "../model/scope.ts";
import { fighterFrom } from "../model/stored.ts";
import { NONE } from "../model/terms.ts";
import { Refusal, say, type Text } from "../model/text.ts";
import { chargesLeft, matchesTags, type WeaponMode } from "../model/weapon.ts";
import { checkExtent } from "./action-errors.ts";
import { useOf, type ActionUse } from "./action-use.ts";
import { actionObstacle, spendUse } from "./availability.ts";
import { attackBan } from "./benefits.ts";
import { pay, shortfall, withWalkingRefunded } from "./budget.ts";
import { weighCircumstances } from "./circumstances.ts";
import { comesFromTurn, pledgeTurn } from "./debts.ts";
import { declaredMode, type Declaration } from "./declaration.ts";
import { defensesAgainst } from "./defenses.ts";
import { face } from "./displacement.ts";
import { NOBODY, type Exchange } from "./exchange.ts";
import { runSteps, stepsDue } from "./interpreter.ts";
import { spendCharge } from "./item-steps.ts";
import { actionOf, costOf, makesStrike } from "./known-actions.ts";
import { lackOfMissiles, spendForStrike } from "./missiles.ts";
import type { Flow } from "./needs.ts";
import { isWalledOff, lackOfRoom, needsRoom, reachObstacle, shortOfTarget } from "./reach.ts";
import type { Defense } from "./ruleset.ts";
import { endRunUp } from "./run-up.ts";
import { ignoreBystanders, settle } from "./settle.ts";
import { situationOf } from "./situation.ts";
import { Strike, type Volley } from "./strike.ts";
import { asBlast, concernsFoe } from "./targets.ts";
import { bestAttack, isMelee, strikeObstacle } from "./weapon-modes.ts";

/** A strike that waits for its defence. Its terms, situation and open defences have been found, and its costs paid. */
export interface StrikePlan {
  /** Its `exchange` holds the scene as planning has left it. */
  readonly strike: Strike;
  /** The attacker's action, if they use one. A reaction that is chosen as the defence joins it. */
  readonly uses: readonly ActionUse[];
  readonly defenses: readonly Defense[];
}

const STAND_IN = fighterFrom({ name: "—", type: "npc", system: {}, items: [] }, { id: NOBODY, side: NOBODY });

function refuse(reason: Text | null): void {
  if (reason) throw new Refusal(reason);
}

/** An offered attack picks its own mode. One that picked a kick with no room for it is made with the next best. */
function modeWithRoom(exchange: Exchange, declaration: Declaration, tags: readonly string[]): WeaponMode | null {
  const declared = declaredMode(declaration);
  const { actor, target, trigger, situation } = declaration;
  if (!declared || !trigger || target === null || !needsRoom(exchange, declared)) return declared;
  const attacker = exchange.fighter(actor);
  if (!situationOf(exchange, attacker, exchange.fighter(target), situation).close) return declared;
  const fits = (other: WeaponMode): boolean =>
    isMelee(other) && matchesTags(other.weapon, other.mode, tags) && !needsRoom(exchange, other);
  return bestAttack(exchange, attacker, fits) ?? declared;
}

function checkAction(use: ActionUse, action: Action, declaration: Declaration, weaponMode: WeaponMode | null): void {
  const { override, target, trigger } = declaration;
  if (makesStrike(action) && !weaponMode) refuse(say("Refusal.NeedsMode", { action: action.name }));
  if (action.target !== "none" && !weaponMode && target === null && !action.area)
    refuse(say("Refusal.NeedsTarget", { action: action.name }));
  if (override) return;
  if (weaponMode && !matchesTags(weaponMode.weapon, weaponMode.mode, action.with)) {
    refuse(say("Obstacle.With", { tags: action.with.map((tag) => say(`Tag.${tag}`)) }));
  }
  // What an offered action asks of the moment was judged when it was offered.
  refuse(actionObstacle(use, action, { offered: trigger !== undefined }));
  refuse(reachObstacle(use.exchange, declaration, action));
}

/** Whether a step says that the action's cost covers the whole turn's movement. */
function includesWalk(step: Step): boolean {
  return step.do === "stride" && step.inAll === true;
}

/** A reaction that cannot be paid for is refused. On a fighter's own turn, the table keeps count as it likes. */
function charge(
  exchange: Exchange,
  actor: Fighter,
  declaration: Declaration,
  cost: Cost,
  steps: readonly Step[],
): void {
  const short = shortfall(exchange, steps.some(includesWalk) ? withWalkingRefunded(exchange, actor) : actor, cost);
  if (short && declaration.trigger && !declaration.override) refuse(short);
  if (short) exchange.advise(actor.id, short);
  pay(exchange, actor.id, cost);
}

/** Gear that holds charges spends one of them, and any other spends itself. */
function spendGear(exchange: Exchange, actor: Fighter, item: string): void {
  const gear = actor.gear.find(({ id, quantity }) => id === item && quantity > 0);
  if (!gear) return refuse(say("Obstacle.NotCarried"));
  if (gear.charges === 0)
    return exchange.change({ kind: "item", who: actor.id, item, counter: "quantity", by: -1, paid: true });
  if (chargesLeft(gear) < 1) refuse(say("Obstacle.NoCharge"));
  spendCharge(exchange, actor.id, item);
}

/** The steps due at one moment: the attacker's, then those of the target and of any reaction. */
export function stepsOfBoth(
  strike: Strike,
  uses: readonly ActionUse[],
  forAttacker: Timing,
  forTarget: Timing,
): Flow | null {
  const { exchange, targetId } = strike;
  const attackerId = strike.declaration.actor;
  const own = uses.length ? uses.filter((use) => use.self === attackerId) : uses;
  const theirs = uses.length ? uses.filter((use) => use.self !== attackerId) : uses;
  const first = stepsDue(exchange, attackerId, targetId, forAttacker, own, { strike });
  const second = stepsDue(exchange, targetId, attackerId, forTarget, theirs, { strike });
  return first.length || second.length ? runSteps([...first, ...second]) : null;
}

/** An action that cannot reach has been refused by now, unless the GM overruled that. A plain strike is only warned. */
function adviseOnDistance(strike: Strike): void {
  const { exchange, situation, declaration } = strike;
  const { actor } = declaration;
  if (situation.cover === "total") exchange.advise(actor, say("Advice.TotalCover"));
  else if (situation.warded && exchange.ruleset.strikesPassWalls) exchange.advise(actor, say("Advice.Warded"));
  else if (isWalledOff(strike)) exchange.advise(actor, say("Advice.WalledOff"));
  const short = !strike.isMissile && shortOfTarget(strike);
  if (short) exchange.advise(actor, short);
}

/** A kick with no room is refused where it was chosen. One that comes of an offer or of another attack goes on. */
function checkRoom(strike: Strike): void {
  const lack = lackOfRoom(strike);
  const { actor, trigger, override } = strike.declaration;
  if (lack && !trigger && !override && !strike.prefix) refuse(lack);
  if (lack) strike.exchange.advise(actor, lack);
}

function faceTarget(strike: Strike): void {
  if (strike.situation.targetArc === "front" || strike.waives("turning")) return;
  const { position } = strike.target;
  if (position) face(strike.exchange, strike.declaration.actor, position);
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

function* planOf(strike: Strike, uses: readonly ActionUse[]): Flow<StrikePlan> {
  // Checked only now, since an action may have drawn the weapon or changed how it is used.
  if (!strike.isLaterRow)
    refuse(strikeObstacle(strike.exchange, strike.attacker, strike.weapon, strike.mode) ?? lackOfMissiles(strike));
  if (isBlast(strike.mode)) strike.waivers.intoMelee = Infinity;
  yield* shapeStrike(strike, uses);
  checkRoom(strike);
  adviseOnDistance(strike);
  if (!strike.declaration.trigger) endRunUp(strike.exchange, strike.declaration.actor);
  if (!strike.isLaterRow) faceTarget(strike);
  spendForStrike(strike);
  // Every target is taken by surprise, not just the first.
  if (!strike.volley || strike.volley.targets.at(-1) === strike.targetId)
    strike.exchange.relieve(strike.declaration.actor, "hidden");
  return { strike, uses, defenses: defensesAgainst(strike) };
}

/** The attacks that a reaction makes are reactions too, and meet the foe where the reaction did. */
function passOnOccasion({ sequels }: Exchange, { trigger, movement, situation }: Declaration): void {
  if (!movement) return;
  sequels.forEach((sequel, index) => {
    sequels[index] = { ...sequel, trigger, situation: sequel.situation ?? situation };
  });
}

/** An action's own steps, and then its strike if it makes one. */
function* act(use: ActionUse, declaration: Declaration, cost: Cost, volley?: Volley): Flow<StrikePlan | null> {
  const { exchange, strike } = use;
  yield* runSteps(use.steps.filter(({ at = "use" }) => at === "use").map((step) => ({ use, step })));
  if (volley) volley.answer ??= use.answer;
  if (!strike || use.stopped) {
    passOnOccasion(exchange, declaration);
    if (!declaration.trigger && cost !== "free") endRunUp(exchange, use.self);
    settle(exchange);
    return null;
  }
  // The action may have moved or turned either fighter.
  strike.situation = situationOf(exchange, strike.attacker, strike.target, declaration.situation);
  return yield* planOf(strike, [use]);
}

/** A row after the first is not checked or paid for, and runs only those steps that have to do with its target. */
function beginLaterRow(
  exchange: Exchange,
  declaration: Declaration,
  action: Action | undefined,
  volley: Volley,
): Flow<StrikePlan | null> {
  const { actor, target } = declaration;
  const weaponMode = declaredMode(declaration);
  const strike = weaponMode && new Strike(exchange, declaration, weaponMode, target ?? NOBODY);
  if (strike) Object.assign(strike, { volley, projectile: volley.first?.projectile ?? strike.projectile });
  const steps = [...(action?.steps ?? []), ...(declaration.steps ?? [])].filter(
    (step) => step.do === "stop" || concernsFoe(step),
  );
  const use = useOf(exchange, actor, target, { action, strike, declaration, steps });
  use.answer = volley.answer;
  return act(use, declaration, "free");
}

/**
 * Checks a declaration, takes its cost, and plays it as far as its strike's defence. Gives null if it makes no strike,
 * and then it is over. `prefix` goes before the names of the strike's rolls. With `volley`, it is one target's row.
 */
export function begin(exchange: Exchange, given: Declaration, prefix = "", volley?: Volley): Flow<StrikePlan | null> {
  const actor = exchange.fighter(given.actor);
  const action = given.action === undefined ? undefined : actionOf(exchange.ruleset, actor, given.action);
  const declaration = asBlast(exchange, actor, given, action);
  if (volley?.isBegun) return beginLaterRow(exchange, declaration, action, volley);
  const weaponMode = prefix ? declaredMode(declaration) : modeWithRoom(exchange, declaration, action?.with ?? NONE);
  ignoreBystanders(exchange, declaration);
  if (declaration.steps) checkExtent(declaration.steps);
  if (!weaponMode && !action && !declaration.steps?.length) refuse(say("Refusal.Nothing"));
  if (weaponMode && declaration.target === actor.id && !isBlast(weaponMode.mode)) refuse(say("Refusal.Self"));
  if (isHelpless(actor) && (weaponMode || action || declaration.gear) && !declaration.override)
    refuse(say("Obstacle.Helpless", { name: actor.name }));
  if (weaponMode && !declaration.override) refuse(attackBan(exchange, actor));
  if (weaponMode && declaration.target === null && !exchange.fighters.includes(STAND_IN))
    exchange.fighters.push(STAND_IN);

  const strike = weaponMode && new Strike(exchange, declaration, weaponMode, declaration.target ?? NOBODY, prefix);
  const foe = strike?.targetId ?? declaration.target;
  const use = action || declaration.steps ? useOf(exchange, actor.id, foe, { action, strike, declaration }) : null;
  if (action && use) checkAction(use, action, declaration, weaponMode);
  const cost = declaration.cost ?? (action ? costOf(action, declaration.trigger) : weaponMode ? "action" : "free");
  if (action?.triggers.includes("roundStart") && comesFromTurn(exchange, actor, cost))
    pledgeTurn(exchange, actor, cost);
  else charge(exchange, actor, declaration, cost, use?.steps ?? NONE);
  if (declaration.gear !== undefined) spendGear(exchange, actor, declaration.gear);
  if (volley) Object.assign(volley, { isBegun: true, first: strike });
  if (volley && strike) strike.volley = volley;
  if (use && action) spendUse(use, action);
  if (use) return act(use, declaration, cost, volley);
  if (!strike) throw new Refusal(say("Refusal.Nothing"));
  return planOf(strike, NONE);
}

/** A copy of a plan that can be played on, in an exchange of its own. The plan itself stays as it was. */
export function branchOf({ strike: original, uses, defenses }: StrikePlan, exchange: Exchange): StrikePlan {
  const strike = new Strike(exchange, original.declaration, original, original.targetId, original.prefix, original);
  return { strike, uses: uses.length > 0 ? uses.map((use) => ({ ...use, exchange, strike })) : uses, defenses };
}
