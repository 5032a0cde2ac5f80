import type { Action, Cost } from "../model/action.ts";
import { isHelpless, type Fighter } from "../model/fighter.ts";
import { fighterFrom } from "../model/stored.ts";
import { Refusal, say, type Text } from "../model/text.ts";
import { matchesTags, type WeaponMode } from "../model/weapon.ts";
import { checkExtent } from "./action-errors.ts";
import { useOf, type ActionUse } from "./action-use.ts";
import { actionObstacle, spendUse } from "./availability.ts";
import { attackBan } from "./benefits.ts";
import { pay, shortfall } from "./budget.ts";
import type { Declaration } from "./declaration.ts";
import { NOBODY, type Exchange, type Outcome } from "./exchange.ts";
import { runSteps } from "./interpreter.ts";
import { actionOf, costOf, makesStrike } from "./known-actions.ts";
import type { Flow } from "./needs.ts";
import { withdrawOffersOfFallen } from "./offers.ts";
import { resolveStrike } from "./resolve-strike.ts";
import { settle } from "./settle.ts";
import { situationOf } from "./situation.ts";
import { Strike } from "./strike.ts";
import { strikeObstacle } from "./weapon-modes.ts";

/** The most attacks that one exchange holds, however its actions chain. */
const MOST_ATTACKS = 6;

const STAND_IN = fighterFrom({ name: "—", type: "npc", system: {}, items: [] }, { id: NOBODY, side: NOBODY });

function refuse(reason: Text | null): void {
  if (reason) throw new Refusal(reason);
}

function declaredMode({ weapon, mode: modeId }: Declaration): WeaponMode | null {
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

function deliver(strike: Strike, use: ActionUse | null): Flow {
  // Checked only now, since an action may have drawn the weapon or changed how it is used.
  refuse(strikeObstacle(strike.exchange, strike.attacker, strike.weapon, strike.mode));
  return resolveStrike(strike, use);
}

/** An action's own steps, and then its strike if it makes one. */
function* act(use: ActionUse, declaration: Declaration): Flow {
  const { exchange, action, strike } = use;
  if (action) spendUse(use, action);
  yield* runSteps(use.steps.filter(({ at = "use" }) => at === "use").map((step) => ({ use, step })));
  if (!strike || use.stopped) return settle(exchange);
  // The action may have moved or turned either fighter.
  strike.situation = situationOf(exchange, strike.attacker, strike.target, declaration.situation);
  yield* deliver(strike, use);
}

/** Checks a declaration and takes its cost at once, and gives the flow that plays the rest. */
function carryOut(exchange: Exchange, declaration: Declaration, prefix: string): Flow {
  const actor = exchange.fighter(declaration.actor);
  const action = declaration.action === undefined ? undefined : actionOf(exchange.ruleset, actor, declaration.action);
  const weaponMode = declaredMode(declaration);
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
  return deliver(strike, null);
}

function canStillStrike(exchange: Exchange, sequel: Declaration): boolean {
  const actor = exchange.fighter(sequel.actor);
  const weaponMode = declaredMode(sequel);
  return !isHelpless(actor) && !(weaponMode && strikeObstacle(exchange, actor, weaponMode.weapon, weaponMode.mode));
}

/**
 * The exchange: one declaration played to its end. It never rolls, waits or writes, but yields what it needs.
 * Throws a `Refusal` if the declaration cannot be carried out.
 */
export function* perform(exchange: Exchange, declaration: Declaration): Flow<Outcome> {
  yield* carryOut(exchange, declaration, "");
  for (let attacks = 1; attacks < MOST_ATTACKS && exchange.sequels.length > 0; attacks += 1) {
    const sequel = exchange.sequels.shift();
    if (sequel && canStillStrike(exchange, sequel)) yield* carryOut(exchange, sequel, "next");
  }
  withdrawOffersOfFallen(exchange);
  return exchange.outcome;
}
