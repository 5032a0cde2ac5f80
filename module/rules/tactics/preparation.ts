import { actionsTriggeredBy, makesStrike } from "../engine/known-actions.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { ammunitionFor, weaponModesOf } from "../engine/weapon-modes.ts";
import type { Action, Step } from "../model/action.ts";
import { protectionAt } from "../model/armor.ts";
import { partsOf } from "../model/body.ts";
import { skillOf, type Fighter } from "../model/fighter.ts";
import { copyOf, type Aspect } from "../model/terms.ts";
import { chiefMode, impactWith, meanImpact, type WeaponMode } from "../model/weapon.ts";

export interface RatedMode extends WeaponMode {
  readonly worth: number;
}

/** The ways in which one fighter can attack another, the most promising first. */
export interface RankedModes {
  readonly melee: readonly RatedMode[];
  /** Only of weapons that are chiefly for shooting or throwing, so that nobody throws away their spear. */
  readonly missile: readonly RatedMode[];
}

/** Fists, feet, shield rims and the like are for want of a proper weapon. */
const LAST_RESORT = 0.5;
/** Armour has gaps and dice run high, so some of every blow is expected to tell. */
const ALWAYS_TELLS = 0.25;

function meanProtection({ body, armor }: Fighter, aspect: Aspect): number {
  const locations = partsOf(body).flatMap((part) => part.locations);
  return locations.reduce((sum, { id }) => sum + protectionAt(armor, id, aspect), 0) / locations.length;
}

function worthOf(attacker: Fighter, target: Fighter, { weapon, mode }: WeaponMode): number {
  const impact = impactWith(mode, ammunitionFor(attacker, mode));
  const mean = meanImpact(impact);
  const harm = Math.max(mean * ALWAYS_TELLS, mean - meanProtection(target, impact.aspect));
  const makeshift = weapon.limb || weapon.weaponType === "shield" || mode.type !== chiefUse({ weapon });
  return Math.max(1, skillOf(attacker, mode.skill) + mode.attackModifier) * harm * (makeshift ? LAST_RESORT : 1);
}

function chiefUse({ weapon }: Pick<WeaponMode, "weapon">): string | undefined {
  return chiefMode(weapon)?.type;
}

/** A rule of thumb that serves under every ruleset: skill, times the impact that gets past the target's armour. */
export function rankedModesOf(attacker: Fighter, target: Fighter): RankedModes {
  const rated = weaponModesOf(attacker)
    .filter(({ mode }) => !mode.cannotAttack && !mode.area)
    .map((weaponMode): RatedMode => copyOf(weaponMode, { worth: worthOf(attacker, target, weaponMode) }))
    .sort((a, b) => b.worth - a.worth);
  return {
    melee: rated.filter(({ mode }) => mode.type === "melee"),
    missile: rated.filter((weaponMode) => weaponMode.mode.type === "missile" && chiefUse(weaponMode) === "missile"),
  };
}

/** The actions that a simulated fighter uses by choice. Each is known by its steps, so home-made ones count too. */
export interface UsefulActions {
  /** Those that leave the turn's actions unspent come first. */
  readonly rise: readonly Action[];
  readonly breakFree: readonly Action[];
  /** Those that get one out of a web that nobody holds. */
  readonly disentangle: readonly Action[];
  readonly reload: readonly Action[];
  /** Preparations such as a feint, where they do not take what an attack would. */
  readonly openings: readonly Action[];
  /** Attacks that cost what a plain one does, and have no drawback. */
  readonly betterStrikes: readonly Action[];
}

function isPureGain({ do: verb, by, on }: Step): boolean {
  if (on !== undefined) return false;
  if (verb === "bar" || verb === "waive") return true;
  return (verb === "advantage" || verb === "impact") && (typeof by !== "number" || by > 0);
}

function doing(actions: readonly Action[], fits: (step: Step) => boolean): Action[] {
  return actions.filter(({ steps }) => steps.some(fits));
}

export function usefulActionsOf(ruleset: Ruleset, fighter: Fighter): UsefulActions {
  const own = actionsTriggeredBy(ruleset, fighter, "turn").filter((action) => !makesStrike(action));
  const attackPrice = ruleset.price("action", fighter);
  const setUpIsSpare = Object.keys(ruleset.price("setup", fighter)).every((key) => !(key in attackPrice));
  return {
    rise: doing(own, (step) => step.do === "relieve" && step.condition === "prone" && step.on !== "foe").toSorted(
      (a, b) => Number(b.cost === "free") - Number(a.cost === "free"),
    ),
    breakFree: doing(own, (step) => step.do === "release" && step.kind === "grapple").filter(
      ({ cost }) => cost === "action",
    ),
    disentangle: doing(own, (step) => step.do === "relieve" && step.condition === "entangled" && step.on !== "foe"),
    reload: doing(own, (step) => step.do === "reload"),
    openings: own.filter(({ cost, target }) => setUpIsSpare && cost === "setup" && target === "foe"),
    betterStrikes: actionsTriggeredBy(ruleset, fighter, "attack").filter(
      ({ cost, steps }) => cost === "action" && steps.length > 0 && steps.every(isPureGain),
    ),
  };
}
