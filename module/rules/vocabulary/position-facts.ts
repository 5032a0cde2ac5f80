import { foeOf, ofFoe, selfOf, type ActionUse } from "../engine/action-use.ts";
import { benefitOf, ROOTED } from "../engine/benefits.ts";
import { isRunning, movementLeft, TRAVELLED, walkerOf } from "../engine/budget.ts";
import { canMove } from "../engine/displacement.ts";
import { longestShotOf } from "../engine/reach.ts";
import { isInPlainView, viewOf, watchersOf } from "../engine/sight.ts";
import { situationOf, type Situation } from "../engine/situation.ts";
import { ATTACKING, factsAt, flagFact, numberFact, WITH_FOE, wordsFact, type Fact } from "../engine/verbs-and-facts.ts";
import { bestAttack, isMelee, threatOf } from "../engine/weapon-modes.ts";
import { tallyOf, type Fighter } from "../model/fighter.ts";
import { attributeBonus, SIZES } from "../model/terms.ts";
import { reachClass } from "../model/weapon.ts";
import { distanceBetween } from "../space/battlefield.ts";
import { arcOf, isWithin, shifted, stepToward, type Arc } from "../space/grid.ts";

/** How the two stand, from the side of the fighter whose steps they are. Undefined where nobody can tell. */
interface Standing extends Pick<Situation, "cover" | "surprise"> {
  readonly close: boolean | undefined;
  readonly foeArc: Arc | undefined;
  readonly seenFrom: Arc | undefined;
}

const ALLIES_UNCOUNTED = { alliesAtTarget: 0 };

function statedFor({ strike, declaration, self, foe }: ActionUse): Partial<Situation> {
  if (!strike) return declaration?.situation ?? {};
  const { actor, situation } = strike.declaration;
  if (!situation) return {};
  if (actor === self && strike.targetId === foe) return situation;
  if (actor !== foe || strike.targetId !== self) return {};
  return { ...situation, attackerArc: situation.targetArc, targetArc: situation.attackerArc };
}

function feetToFoe(use: ActionUse): number | undefined {
  const foe = foeOf(use);
  return foe && (statedFor(use).distance ?? distanceBetween(use.exchange, selfOf(use), foe) ?? undefined);
}

function foeWithin(reach: (use: ActionUse) => number): Fact {
  return flagFact((use) => {
    const feet = feetToFoe(use);
    if (feet === undefined) return undefined;
    const [from, to] = [selfOf(use).position, foeOf(use)?.position];
    const isWalledOff = from && to && statedFor(use).distance === undefined && use.exchange.space.isWalledOff(from, to);
    return !isWalledOff && isWithin(use.exchange.grid, feet, reach(use));
  });
}

function standingOf(use: ActionUse): Standing | undefined {
  const self = selfOf(use);
  const foe = foeOf(use);
  if (!foe) return undefined;
  const stated = statedFor(use);
  const measured = situationOf(use.exchange, self, foe, ALLIES_UNCOUNTED);
  const onMap = measured.distance !== null;
  // A fighter turns to strike, but it is where the foe stood before that which counts.
  const arcs =
    use.strike?.declaration.actor === self.id && use.strike.targetId === foe.id ? use.strike.situation : measured;
  const faces = ({ position }: Fighter): boolean => onMap && position?.facing !== null;
  return {
    close: stated.close ?? (measured.close || (onMap ? false : undefined)),
    foeArc: stated.targetArc ?? (faces(self) ? arcs.targetArc : undefined),
    seenFrom: stated.attackerArc ?? (faces(foe) ? arcs.attackerArc : undefined),
    cover: stated.cover ?? measured.cover,
    surprise: stated.surprise ?? measured.surprise,
  };
}

/** The reach class of what a fighter is striking with, or else of their best melee attack. */
function reachClassOf({ exchange, strike }: ActionUse, fighter: Fighter): number {
  const weaponMode = strike?.declaration.actor === fighter.id ? strike : bestAttack(exchange, fighter, isMelee);
  return weaponMode ? reachClass(weaponMode.weapon, weaponMode.mode) : 0;
}

function lead(measure: (use: ActionUse, fighter: Fighter) => number): Fact {
  return numberFact(ofFoe((foe, use) => measure(use, selfOf(use)) - measure(use, foe)));
}

function speedOf(use: ActionUse): number {
  return use.exchange.ruleset.speed(walkerOf(use.exchange, selfOf(use)));
}

function isTracked(use: ActionUse): boolean {
  return use.exchange.round > 0 && selfOf(use).position !== null;
}

/** Facts about where the two fighters stand and how they came there. */
export const POSITION_FACTS: Record<string, Fact> = {
  /** The reach class of the fighter's strike or best attack: 0 is close, then short, medium and long. */
  reach: numberFact((use) => reachClassOf(use, selfOf(use))),
  /** In a stance that ties them to the spot. */
  rooted: flagFact((use) => benefitOf(use.exchange, selfOf(use), ROOTED) > 0),
  /** Whether a foe sees the fighter in good light, with too little in the way to hide behind. */
  inPlainView: flagFact((use) => isInPlainView(use.exchange, selfOf(use))),
  /** The best Perception bonus among the foes who are near enough to notice the fighter. */
  sharpestEye: numberFact((use) => {
    const bonuses = watchersOf(use.exchange, selfOf(use)).map(({ attributes }) =>
      attributeBonus(attributes.perception),
    );
    return bonuses.length > 0 ? Math.max(...bonuses) : 0;
  }),
  speed: numberFact(speedOf),
  /** Spaces that the fighter has really covered in this round. */
  moved: numberFact((use) => (isTracked(use) ? tallyOf(selfOf(use), TRAVELLED) : undefined)),
  /** The movement that the fighter could still pay for in this turn. Off the map none is counted, so it is one move. */
  moveLeft: numberFact((use) => {
    if (!isTracked(use)) return speedOf(use);
    const { now, more } = movementLeft(use.exchange, walkerOf(use.exchange, selfOf(use)));
    return now + more;
  }),

  /** Where the foe whose movement is being answered came from. */
  comesFrom: wordsFact("Arc", (use) => {
    const { position } = selfOf(use);
    const movement = use.declaration?.movement;
    if (!position || position.facing === null || !use.trigger) return undefined;
    if (!movement) return standingOf(use)?.foeArc;
    return arcOf(position, use.trigger === "foeCloses" ? movement.from : movement.contact);
  }),
  ...factsAt(WITH_FOE, {
    close: flagFact((use) => standingOf(use)?.close),
    /** Where the foe is, as the fighter faces. */
    foeArc: wordsFact("Arc", (use) => standingOf(use)?.foeArc),
    /** Where the fighter is, as the foe faces. */
    seenFrom: wordsFact("Arc", (use) => standingOf(use)?.seenFrom),
    /** In spaces: neighbours are 1 apart. */
    distance: numberFact((use) => {
      const feet = feetToFoe(use);
      return feet === undefined ? undefined : Math.round(feet / use.exchange.grid.space);
    }),
    adjacent: foeWithin((use) => use.exchange.grid.space),
    /** Whether any of the fighter's melee attacks would reach the foe. */
    inReach: foeWithin((use) => threatOf(use.exchange, selfOf(use))),
    /** Whether the foe is no farther off than a missile weapon in the fighter's hand can carry. */
    inRange: flagFact((use) => {
      const feet = selfOf(use).position ? feetToFoe(use) : undefined;
      return feet === undefined
        ? undefined
        : isWithin(use.exchange.grid, feet, longestShotOf(use.exchange, selfOf(use)));
    }),
    /** Whether the attacker can be laid hold of: they strike with their body, or in close combat. */
    withinGrasp: flagFact((use) => (use.strike?.weapon.limb ? true : standingOf(use)?.close)),
    /** Whether someone stands, or a wall is, where the foe would give ground. */
    foeCornered: flagFact((use) => {
      const { position } = selfOf(use);
      const foe = foeOf(use);
      if (!position || !foe?.position) return undefined;
      const behind = shifted(foe.position, stepToward(use.exchange.grid, position, foe.position));
      return !canMove(use.exchange, foe, foe.position, behind);
    }),
    cover: wordsFact("Cover", (use) => standingOf(use)?.cover),
    /** How well the fighter sees the foe. */
    view: wordsFact(
      "View",
      ofFoe((foe, use) => viewOf(use.exchange, selfOf(use), foe)),
    ),
    /** Of whichever of the two is the target. */
    surprise: wordsFact("Surprise", (use) => (use.strike?.situation ?? standingOf(use))?.surprise),
    /** Reach classes and sizes by which the fighter exceeds the foe; below 0 if the foe has the better of it. */
    reachLead: lead(reachClassOf),
    sizeLead: lead((_use, { size }) => SIZES.indexOf(size)),

    /** Whether they have gone farther in this round than one move takes them. */
    foeRunning: flagFact((use) => {
      const foe = foeOf(use);
      return foe?.position ? isRunning(use.exchange, foe) : undefined;
    }),
  }),
  // These are about the foe's movement that is being answered.
  ...factsAt(["use", ...ATTACKING, "afterAttack"], {
    foeMoved: numberFact(({ declaration }) => declaration?.movement?.spaces),
    foeMovedInReach: numberFact(({ declaration }) => declaration?.movement?.threatened),
    /** Whether it was met in a space beside the fighter. An action that asks this waits for the foe to come so near. */
    foeStepsUp: flagFact(({ declaration, exchange }) =>
      declaration?.movement
        ? isWithin(exchange.grid, declaration.situation?.distance ?? Infinity, exchange.grid.space)
        : undefined,
    ),
    foeApproached: flagFact(({ declaration }) => declaration?.movement?.approached),
  }),
};
