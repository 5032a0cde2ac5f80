/** The first half of a strike: all that happens before the defender answers. */
import type { Action, Cost, Timing } from "../model/action.ts";
import { isHelpless, type Fighter } from "../model/fighter.ts";
import { fighterFrom } from "../model/stored.ts";
import { NONE } from "../model/terms.ts";
import { Refusal, say, type Text } from "../model/text.ts";
import { isThrown, matchesTags, type WeaponMode } from "../model/weapon.ts";
import { isClearToStrike } from "../space/battlefield.ts";
import { isWithin } from "../space/grid.ts";
import { checkExtent } from "./action-errors.ts";
import { useOf, type ActionUse } from "./action-use.ts";
import { actionObstacle, spendUse } from "./availability.ts";
import { attackBan } from "./benefits.ts";
import { pay, shortfall } from "./budget.ts";
import { weighCircumstances } from "./circumstances.ts";
import type { Declaration } from "./declaration.ts";
import { defensesAgainst } from "./defenses.ts";
import { face } from "./displacement.ts";
import { NOBODY, type Exchange } from "./exchange.ts";
import { leaveBehind } from "./handling.ts";
import { runSteps, stepsDue } from "./interpreter.ts";
import { actionOf, costOf, makesStrike } from "./known-actions.ts";
import type { Flow } from "./needs.ts";
import type { Defense } from "./ruleset.ts";
import { ignoreBystanders, settle } from "./settle.ts";
import { situationOf } from "./situation.ts";
import { Strike } from "./strike.ts";
import { reachOnMap, strikeObstacle } from "./weapon-modes.ts";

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

export function declaredMode({ weapon, mode: modeId }: Declaration): WeaponMode | null {
  if (!weapon || modeId === undefined) return null;
  const mode = Object.hasOwn(weapon.modes, modeId) ? weapon.modes[modeId] : undefined;
  if (!mode) throw new Refusal(say("Refusal.NoSuchMode", { weapon: weapon.name }));
  return { weapon, modeId, mode };
}

function checkAction(
  use: ActionUse,
  action: Action,
  { override, target, trigger }: Declaration,
  weaponMode: WeaponMode | null,
): void {
  if (makesStrike(action) && !weaponMode) refuse(say("Refusal.NeedsMode", { action: action.name }));
  if (action.target !== "none" && !weaponMode && target === null)
    refuse(say("Refusal.NeedsTarget", { action: action.name }));
  if (override) return;
  if (weaponMode && !matchesTags(weaponMode.weapon, weaponMode.mode, action.with)) {
    refuse(say("Obstacle.With", { tags: action.with.map((tag) => say(`Tag.${tag}`)) }));
  }
  // What an offered action asks of the moment was judged when it was offered.
  refuse(actionObstacle(use, action, { offered: trigger !== undefined }));
}

/** A reaction that cannot be paid for is refused. On a fighter's own turn, the table keeps count as it likes. */
function charge(exchange: Exchange, actor: Fighter, declaration: Declaration, cost: Cost): void {
  const short = shortfall(exchange, actor, cost);
  if (short && declaration.trigger && !declaration.override) refuse(short);
  if (short) exchange.advise(actor.id, short);
  pay(exchange, actor.id, cost);
}

function spendGear(exchange: Exchange, actor: Fighter, item: string): void {
  if (!actor.gear.some(({ id, quantity }) => id === item && quantity > 0)) refuse(say("Obstacle.NotCarried"));
  exchange.change({ kind: "item", who: actor.id, item, counter: "quantity", by: -1, paid: true });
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

function adviseOnDistance({ exchange, attacker, target, weapon, mode, situation, declaration }: Strike): void {
  const { distance, cover, warded } = situation;
  const [from, to] = [attacker.position, target.position];
  // A blow that answers a move was in reach where the move was met.
  const isMeasured = from && to && declaration.situation?.distance === undefined;
  if (cover === "total") exchange.advise(attacker.id, say("Advice.TotalCover"));
  else if (warded && exchange.ruleset.strikesPassWalls) exchange.advise(attacker.id, say("Advice.Warded"));
  else if (mode.type === "melee" && isMeasured && !isClearToStrike(exchange, from, to))
    exchange.advise(attacker.id, say("Advice.WalledOff"));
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
  refuse(strikeObstacle(strike.exchange, strike.attacker, strike.weapon, strike.mode));
  yield* shapeStrike(strike, uses);
  adviseOnDistance(strike);
  faceTarget(strike);
  spendMissile(strike);
  strike.exchange.relieve(strike.declaration.actor, "hidden");
  return { strike, uses, defenses: defensesAgainst(strike) };
}

/** An action's own steps, and then its strike if it makes one. */
function* act(use: ActionUse, declaration: Declaration): Flow<StrikePlan | null> {
  const { exchange, action, strike } = use;
  if (action) spendUse(use, action);
  yield* runSteps(use.steps.filter(({ at = "use" }) => at === "use").map((step) => ({ use, step })));
  if (!strike || use.stopped) {
    settle(exchange);
    return null;
  }
  // The action may have moved or turned either fighter.
  strike.situation = situationOf(exchange, strike.attacker, strike.target, declaration.situation);
  return yield* planOf(strike, [use]);
}

/**
 * Checks a declaration, takes its cost, and plays it as far as its strike's defence. Gives null if it makes no strike,
 * and then it is over. `prefix` goes before the names of the strike's rolls.
 */
export function begin(exchange: Exchange, declaration: Declaration, prefix = ""): Flow<StrikePlan | null> {
  const actor = exchange.fighter(declaration.actor);
  const action = declaration.action === undefined ? undefined : actionOf(exchange.ruleset, actor, declaration.action);
  const weaponMode = declaredMode(declaration);
  ignoreBystanders(exchange, declaration);
  if (declaration.steps) checkExtent(declaration.steps);
  if (!weaponMode && !action && !declaration.steps?.length) refuse(say("Refusal.Nothing"));
  if (weaponMode && declaration.target === actor.id) refuse(say("Refusal.Self"));
  if (isHelpless(actor) && (weaponMode || action || declaration.gear) && !declaration.override)
    refuse(say("Obstacle.Helpless", { name: actor.name }));
  if (weaponMode && !declaration.override) refuse(attackBan(exchange, actor));
  if (weaponMode && declaration.target === null && !exchange.fighters.includes(STAND_IN))
    exchange.fighters.push(STAND_IN);

  const strike = weaponMode && new Strike(exchange, declaration, weaponMode, declaration.target ?? NOBODY, prefix);
  const foe = strike?.targetId ?? declaration.target;
  const use = action || declaration.steps ? useOf(exchange, actor.id, foe, { action, strike, declaration }) : null;
  if (action && use) checkAction(use, action, declaration, weaponMode);
  const usual = action ? costOf(action, declaration.trigger) : weaponMode ? "action" : "free";
  charge(exchange, actor, declaration, declaration.cost ?? usual);
  if (declaration.gear !== undefined) spendGear(exchange, actor, declaration.gear);
  if (use) return act(use, declaration);
  if (!strike) throw new Refusal(say("Refusal.Nothing"));
  return planOf(strike, NONE);
}

/** A copy of a plan that can be played on, in an exchange of its own. The plan itself stays as it was. */
export function branchOf({ strike: original, uses, defenses }: StrikePlan, exchange: Exchange): StrikePlan {
  const strike = new Strike(exchange, original.declaration, original, original.targetId, original.prefix, original);
  return { strike, uses: uses.length > 0 ? uses.map((use) => ({ ...use, exchange, strike })) : uses, defenses };
}
