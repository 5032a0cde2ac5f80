import type { Action, Step } from "../model/action.ts";
import { isHelpless, type Fighter } from "../model/fighter.ts";
import { Refusal, say, type Text } from "../model/text.ts";
import { matchesTags, type WeaponMode } from "../model/weapon.ts";
import { useOf } from "./action-use.ts";
import { actionObstacle } from "./availability.ts";
import { attackBan } from "./benefits.ts";
import type { Declaration } from "./declaration.ts";
import { Exchange, type Scene } from "./exchange.ts";
import { actionOf, actionsOf, isOwnTurnAction, makesStrike } from "./known-actions.ts";
import { reachObstacle } from "./reach.ts";
import { withTargets } from "./targets.ts";
import { bestAttack, bestModeFor, strikeObstacle, weaponModesOf } from "./weapon-modes.ts";

export interface StrikeChoice extends WeaponMode {
  readonly blocked: Text | null;
}

interface ActionChoice {
  readonly action: Action;
  /** Whether it is used by choice on one's turn. The rest are passive, or offer themselves. */
  readonly ownTurn: boolean;
  /** Whether everyone has it under this ruleset. */
  readonly innate: boolean;
  readonly blocked: Text | null;
}

function helplessness(fighter: Fighter): Text | null {
  return isHelpless(fighter) ? say("Obstacle.Helpless", { name: fighter.name }) : null;
}

function lackOfWeapon(scene: Scene, fighter: Fighter, action: Action): Text | null {
  if (!makesStrike(action)) return null;
  if (bestModeFor(scene, fighter, action.with)) return attackBan(scene, fighter);
  const tags = action.with.length > 0 ? action.with : ["melee"];
  return say("Obstacle.With", { tags: tags.map((tag) => say(`Tag.${tag}`)) });
}

/** An action with the best mode that gets to the target. If none does, it has the best of all, and the reason. */
function fitted(scene: Scene, fighter: Fighter, action: Action, intent: Declaration): [Declaration, Text | null] {
  const { target } = intent;
  const isHere = (who: string | null): boolean => who === null || scene.fighters.some(({ id }) => id === who);
  const canTell = isHere(fighter.id) && isHere(target) && target !== fighter.id;
  const obstacleTo = (declaration: Declaration): Text | null =>
    canTell ? reachObstacle(scene, declaration, action) : null;
  const using = ({ weapon, modeId }: WeaponMode): Declaration => ({ ...intent, weapon, mode: modeId });
  const best = makesStrike(action) ? bestModeFor(scene, fighter, action.with) : undefined;
  const first = best ? using(best) : intent;
  const obstacle = obstacleTo(first);
  if (!obstacle || !best) return [first, obstacle];
  // A spear is never thrown for want of reach.
  const gets = (other: WeaponMode): boolean =>
    other.mode !== best.mode &&
    other.mode.type === best.mode.type &&
    matchesTags(other.weapon, other.mode, action.with) &&
    !obstacleTo(using(other));
  const other = bestAttack(scene, fighter, gets);
  return other ? [using(other), null] : [first, obstacle];
}

/** Every strike mode that a fighter has, and what stops each. */
export function strikeMenu(scene: Scene, fighter: Fighter): StrikeChoice[] {
  return weaponModesOf(fighter).map((weaponMode) => ({
    ...weaponMode,
    blocked:
      helplessness(fighter) ??
      attackBan(scene, fighter) ??
      strikeObstacle(scene, fighter, weaponMode.weapon, weaponMode.mode),
  }));
}

/** Every action that a fighter has, and what stops each. The fighter and the target must be in the scene. */
export function actionMenu(scene: Scene, fighter: Fighter, target: string | null): ActionChoice[] {
  const exchange = new Exchange(scene);
  return actionsOf(scene.ruleset, fighter).map((action) => {
    const ownTurn = isOwnTurnAction(action);
    const use = useOf(exchange, fighter.id, target, { action });
    const blocked = ownTurn
      ? (helplessness(fighter) ??
        actionObstacle(use, action) ??
        lackOfWeapon(scene, fighter, action) ??
        fitted(scene, fighter, action, { actor: fighter.id, target, action: action.slug })[1])
      : actionObstacle(use, action, { offered: true });
    return { action, ownTurn, innate: !fighter.actions.includes(action), blocked };
  });
}

/** A declaration that names its weapon by id. An action that strikes finds its own best mode if none is named. */
export type Intent = Omit<Declaration, "weapon"> & {
  readonly weapon?: string;
  /** The gear is given to the target, as a potion is to a fallen friend. */
  readonly administer?: boolean;
};

/** Freezes an intent: copies its weapon into the declaration, and finds whom its area catches. */
export function declare(scene: Scene, fighter: Fighter, intent: Intent): Declaration {
  const first = intent.target ?? intent.targets?.[0] ?? null;
  return withTargets(scene, fighter, withMeans(scene, fighter, { ...intent, target: first }));
}

function withMeans(scene: Scene, fighter: Fighter, { weapon: weaponId, administer, ...given }: Intent): Declaration {
  const intent: Declaration = given.damage === undefined ? given : { ...given, statedDamage: given.damage };
  if (weaponId !== undefined) {
    const weapon = fighter.weapons.find(({ id }) => id === weaponId);
    if (!weapon) throw new Refusal(say("Obstacle.NotCarried"));
    return { ...intent, weapon, mode: intent.mode ?? Object.keys(weapon.modes)[0] ?? "" };
  }
  if (intent.gear !== undefined) {
    const gear = fighter.gear.find(({ id }) => id === intent.gear);
    if (!gear) throw new Refusal(say("Obstacle.NotCarried"));
    if (administer && intent.target === null) throw new Refusal(say("Refusal.NeedsTarget", { action: gear.name }));
    const steps = administer ? administered(gear.steps) : gear.steps;
    return { ...intent, steps, label: gear.name, cost: intent.cost ?? "action" };
  }
  const action = intent.action === undefined ? undefined : actionOf(scene.ruleset, fighter, intent.action);
  const lack = action && lackOfWeapon(scene, fighter, action);
  if (lack) throw new Refusal(lack);
  return action && makesStrike(action) ? fitted(scene, fighter, action, intent)[0] : intent;
}

/** A piece of gear's steps, when it is given to the target rather than taken by its carrier. */
function administered(steps: readonly Step[]): Step[] {
  return [{ do: "attend" }, ...steps.map((step): Step => ({ ...step, on: "foe" }))];
}
