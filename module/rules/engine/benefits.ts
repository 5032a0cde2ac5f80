import type { Step } from "../model/action.ts";
import type { Fighter } from "../model/fighter.ts";
import { EMPTY, NONE } from "../model/terms.ts";
import { say, type Text } from "../model/text.ts";
import { SQUARES } from "../space/grid.ts";
import { useOf, type ActionUse } from "./action-use.ts";
import { holds } from "./clauses.ts";
import { Exchange, type Scene } from "./exchange.ts";
import { stepsOfEquipment } from "./item-steps.ts";
import { passiveBenefits, passivesAt } from "./known-actions.ts";

/** The name of a standing benefit. An action gives one by a step whose verb is `boon`, and a rule looks it up. */
export type Benefit = string & { readonly declared: true };

/** Every benefit that some rule looks up. Each is described as `Editor.Boon.<name>` in `lang/`. */
export const BENEFITS = new Set<string>();

export function declareBenefit(name: string): Benefit {
  BENEFITS.add(name);
  return name as Benefit;
}

/** So many more turns in each round, each with a fresh budget. */
export const EXTRA_TURNS = declareBenefit("extraTurns");
/** Passes over rough ground and other fighters, and takes no harm from a fall. */
export const FLYING = declareBenefit("flying");
/** Sees for so many feet with no light. */
export const DARK_SIGHT = declareBenefit("darkSight");
/** Moves away without provoking. */
export const DISENGAGED = declareBenefit("disengaged");
/** So many parries or dodges in a round cost nothing. */
export const FREE_DEFENSES = declareBenefit("freeDefenses");
/** The same for ordinary parries alone. */
export const FREE_PARRY = declareBenefit("freeParry");
export const FREE_DRAW = declareBenefit("freeDraw");
/** Steering a mount costs nothing. */
export const FREE_RIDING = declareBenefit("freeRiding");
/** The fighter has learned to parry with a bare limb. The reaction that teaches it carries this. */
export const BARE_PARRY = declareBenefit("bareParry");
export const NO_ATTACK = declareBenefit("noAttack");
/** A shield that is held gives no protection. */
export const NO_SHIELD = declareBenefit("noShield");
/** The effect that gives it ends when its bearer moves a second space in one round. */
export const ROOTED = declareBenefit("rooted");
/** The hilt of a two-handed weapon is free to strike with. */
export const SHORT_GRIP = declareBenefit("shortGrip");
/** So many dice are taken off the harm of a fall. */
export const SOFT_FALL = declareBenefit("softFall");

export function benefitIn(steps: readonly Step[], name: Benefit, applies?: (step: Step) => boolean): number {
  let sum = 0;
  for (const step of steps) {
    if (step.do === "boon" && step.name === name && applies?.(step) !== false)
      sum += typeof step.by === "number" ? step.by : 1;
  }
  return sum;
}

/** A benefit's conditions can ask only about its bearer. */
function useAlone(ruleset: Scene["ruleset"], fighter: Fighter): ActionUse {
  return useOf(new Exchange({ ruleset, grid: SQUARES, round: 0, fighters: [fighter] }), fighter.id, null, {});
}

function sumOfBenefits(ruleset: Scene["ruleset"], fighter: Fighter, name: Benefit, passive: readonly Step[]): number {
  const applies = (step: Step): boolean => (!step.when && !step.unless) || holds(useAlone(ruleset, fighter), step);
  let sum = benefitIn(passive, name, applies);
  for (const { steps } of stepsOfEquipment(fighter)) sum += benefitIn(steps, name, applies);
  for (const key in fighter.state.effects) sum += benefitIn(fighter.state.effects[key]?.steps ?? NONE, name, applies);
  return sum;
}

/** How much of a standing benefit a fighter has from their passives, equipment and effects. A rule asks for it by name. */
export function benefitOf({ ruleset }: Pick<Scene, "ruleset">, fighter: Fighter, name: Benefit): number {
  const passive = passiveBenefits(ruleset, fighter, name);
  const hasNone = passive.length === 0 && fighter.state.effects === EMPTY && stepsOfEquipment(fighter).length === 0;
  return hasNone ? 0 : sumOfBenefits(ruleset, fighter, name, passive);
}

/** Every step with the timing `always` that is in force for a fighter. */
export function standingSteps({ ruleset }: Pick<Scene, "ruleset">, fighter: Fighter): readonly Step[] {
  const [passives, equipment] = [passivesAt(ruleset, fighter, "always"), stepsOfEquipment(fighter)];
  if (passives.length === 0 && equipment.length === 0 && fighter.state.effects === EMPTY) return NONE;
  return [...passives, ...equipment, ...Object.values(fighter.state.effects)]
    .flatMap(({ steps }) => steps)
    .filter(
      (step) => step.at === "always" && ((!step.when && !step.unless) || holds(useAlone(ruleset, fighter), step)),
    );
}

/** Why a fighter with the benefit `noAttack` cannot strike, or null without it. */
export function attackBan(scene: Pick<Scene, "ruleset">, fighter: Fighter): Text | null {
  return benefitOf(scene, fighter, NO_ATTACK) ? say("Obstacle.NoAttack", { name: fighter.name }) : null;
}
