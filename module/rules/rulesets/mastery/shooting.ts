/** What follows a shot: the next missile, a second shot, and the same shot at a second foe. */
import { isAttacking, nextDepth, type ActionUse } from "../../engine/action-use.ts";
import { defensesAgainst } from "../../engine/defenses.ts";
import { bestFreeHand, partsHolding, stacksOf } from "../../engine/hands.ts";
import { runSteps, stepsDue } from "../../engine/interpreter.ts";
import { choose, type Flow } from "../../engine/needs.ts";
import { defenseChoice, defenseIn } from "../../engine/perform.ts";
import { defend } from "../../engine/resolve-strike.ts";
import type { Strike } from "../../engine/strike.ts";
import type { Step } from "../../model/action.ts";
import { isThrown, type Weapon } from "../../model/weapon.ts";
import { meetAttack, type MasteryVerdict } from "./attack.ts";
import { forbids } from "./defense.ts";
import { follows, reloadPoints, SHOTS } from "./stats.ts";

/** Takes in hand another of a weapon that has just been thrown, from the same stack or from one like it. */
function takeNextThrown({ exchange, weapon, mode, attacker }: Strike): Weapon | undefined {
  if (!isThrown(mode) || weapon.limb || mode.minParts === 0) return undefined;
  const next = stacksOf(attacker, weapon).find(({ id }) => partsHolding(attacker, id).length === 0);
  const hand = next && bestFreeHand(exchange, attacker);
  if (!hand) return undefined;
  exchange.change({ kind: "hands", who: attacker.id, key: hand.id, value: next.id });
  return next;
}

/** A crossbow takes this game's AP to span, and the next thrown weapon comes to hand for nothing. */
export function afterShot(strike: Strike): void {
  const { exchange, weapon, attacker, projectile } = strike;
  const who = attacker.id;
  if (exchange.round > 0 && follows(attacker, "skirmisher")) exchange.tally(who, SHOTS, 1);
  const longer = projectile ? reloadPoints(weapon) - weapon.reload : 0;
  if (longer) exchange.change({ kind: "item", who, item: weapon.id, counter: "loading", by: longer });
  takeNextThrown(strike);
}

/** Shoots at the same foe again, with the same weapon and ammunition or with the next of what was thrown. */
export function shootAgain(use: ActionUse, steps: readonly Step[] | undefined): void {
  const { exchange, strike, label } = use;
  if (!strike?.isMissile || !isAttacking(use)) return;
  const { declaration, attacker } = strike;
  const inHand = stacksOf(attacker, strike.weapon).find(({ id }) => partsHolding(attacker, id).length > 0);
  const weapon = isThrown(strike.mode) && !strike.weapon.limb ? (inHand ?? takeNextThrown(strike)) : declaration.weapon;
  if (!weapon || !Object.hasOwn(weapon.modes, declaration.mode ?? "")) return;
  const { action: _action, damage: _damage, statedDamage: _stated, ...shot } = declaration;
  exchange.sequels.push({ ...shot, weapon, steps, label, cost: "free", depth: nextDepth(use) });
}

/** The second target's own guard takes the place of the first's. Only the ordinary defences are open. */
function* askSecondTarget(echo: Strike): Flow {
  const { exchange, terms, targetId } = echo;
  terms.splice(0, terms.length, ...terms.filter(({ kind }) => kind !== "defenseAdvantage" && kind !== "defenseBonus"));
  yield* runSteps(stepsDue(exchange, targetId, echo.declaration.actor, "attacked", [], { strike: echo }));
  const plan = { strike: echo, uses: [], defenses: defensesAgainst(echo).filter(({ action }) => !action) };
  const defended = defend(plan, defenseIn(plan, yield* choose(defenseChoice(plan))));
  if (!("strike" in defended)) yield* defended;
}

/** The same total against a second target, who may defend if they have a shield. */
export function* rejudge(echo: Strike, verdict: MasteryVerdict): Flow<MasteryVerdict> {
  if (verdict.total === null) return verdict;
  if (!forbids(echo, "parry")) yield* askSecondTarget(echo);
  return yield* meetAttack(echo, verdict.total);
}
