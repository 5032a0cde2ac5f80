import { cached } from "../model/cache.ts";
import { has, type Fighter } from "../model/fighter.ts";
import { areTangled } from "../model/relations.ts";
import { say, type Text } from "../model/text.ts";
import { rangeIncrement, reachClass } from "../model/weapon.ts";
import { COVERS } from "../space/terrain.ts";
import { isRunning } from "./budget.ts";
import { isOffHand } from "./hands.ts";
import type { Situation } from "./situation.ts";
import type { Strike } from "./strike.ts";

type Detector = (strike: Strike, attacker: Fighter, target: Fighter) => boolean | number;

function isUnarmed({ weapon, mode }: Strike, tag: string): boolean {
  return weapon.limb !== "" && mode.tags.includes(tag);
}

/** Someone who has since been knocked down is only prone. */
function isCrouching(fighter: Fighter): boolean {
  return has(fighter, "crouching") && !has(fighter, "prone");
}

function isTargetTangled({ exchange, targetId, declaration }: Strike): boolean {
  return exchange.fighters.some(({ id }) => id !== declaration.actor && areTangled(exchange, targetId, id));
}

/**
 * What can make a strike easier or harder, found once for every ruleset. A number counts that many times.
 * Each ruleset says what they are worth, and an action can waive any of them by name.
 */
const DETECTORS = {
  offHand: ({ weapon }, attacker) => weapon.weaponType !== "shield" && isOffHand(attacker, weapon.id),
  prone: (_strike, attacker) => has(attacker, "prone") || has(attacker, "seated"),
  crouching: ({ isMissile }, attacker) => !isMissile && isCrouching(attacker),
  mounted: ({ exchange, isMissile }, attacker) =>
    has(attacker, "mounted") &&
    1 +
      Number(isMissile && (isRunning(exchange, attacker) || (attacker.position?.elevation ?? 0) > exchange.grid.space)),
  grappled: (_strike, attacker) => has(attacker, "grappled") || has(attacker, "entangled"),
  dazed: (_strike, attacker) => has(attacker, "dazed"),
  poisoned: (_strike, attacker) => has(attacker, "poisoned"),
  frightened: (_strike, attacker) => has(attacker, "frightened"),
  blinded: (_strike, attacker) => has(attacker, "blinded"),
  improvised: ({ mode }) => mode.tags.includes("improvised"),
  untrained: (strike) =>
    isUnarmed(strike, "punch") || isUnarmed(strike, "kick") || strike.weapon.weaponType === "shield",
  calledShot: ({ declaration }) => declaration.aim !== undefined,
  closeCombat: ({ situation, weapon, mode }) =>
    situation.close && mode.type === "melee" && reachClass(weapon, mode) > 0,
  range: ({ situation, mode }) => mode.type === "missile" && rangeIncrement(situation.distance ?? 0, mode.range) - 1,
  intoMelee: (strike) => strike.isMissile && (isTargetTangled(strike) ? 2 : strike.situation.alliesAtTarget > 0),
  cover: ({ situation }) => COVERS.indexOf(situation.cover),
  dimLight: ({ situation }, attacker) => situation.view === "dim" && !has(attacker, "blinded"),
  targetUnseen: ({ situation }, attacker) => situation.view === "none" && !has(attacker, "blinded"),
  // Where neither sees the other, neither has the better of it.
  unseen: ({ situation: { view, viewBack, surprise } }, attacker, target) =>
    viewBack === "none" &&
    view !== "none" &&
    surprise !== "complete" &&
    !has(attacker, "blinded") &&
    !has(target, "blinded"),
  targetProne: (_strike, _attacker, target) => has(target, "prone") || has(target, "seated"),
  targetCrouching: ({ isMissile }, _attacker, target) => isMissile && isCrouching(target),
  targetBlinded: (_strike, _attacker, target) => has(target, "blinded"),
  flank: ({ situation }) => situation.attackerArc === "flank" && situation.surprise !== "complete",
  rear: ({ situation }) => situation.attackerArc === "rear" && situation.surprise !== "complete",
  surprise: ({ situation }) => situation.surprise === "complete",
} satisfies Record<string, Detector>;

export type Circumstance = keyof typeof DETECTORS;

export const CIRCUMSTANCES = Object.keys(DETECTORS) as Circumstance[];

/** Advantage for the circumstances on which the rulesets' sources are silent. A ruleset spreads these into its own. */
export const COMMON_CIRCUMSTANCES = {
  crouching: -1,
  targetCrouching: -1,
  mounted: -1,
  grappled: -1,
  dazed: -1,
  frightened: -1,
  poisoned: -1,
  blinded: -2,
  improvised: -1,
  untrained: -1,
  closeCombat: -1,
  intoMelee: -1,
  cover: -1,
  dimLight: -1,
  targetUnseen: -2,
  unseen: 1,
  targetBlinded: 1,
} as const satisfies Partial<Record<Circumstance, number>>;

/** The circumstances that a ruleset takes notice of. */
const noticedIn = cached((worths: Readonly<Partial<Record<Circumstance, number>>>) =>
  CIRCUMSTANCES.flatMap((name) => {
    const worth = worths[name];
    const detect: Detector = DETECTORS[name];
    return worth === undefined ? [] : { name, worth, detect, label: say(`Circumstance.${name}`) };
  }),
);

/** Says how much cover there is, and what gives it. */
export function coverLabel({ cover, coverSource }: Pick<Situation, "cover" | "coverSource">): Text {
  const degree = say(`Cover.${cover}`);
  return coverSource ? say(`Room.CoverFrom.${coverSource}`, { degree }) : degree;
}

/** Where the ruleset has the rule `proneDodge`, nobody dodges from the ground or from a crouch. */
function barLowDodge(strike: Strike, target: Fighter): void {
  const posture = has(target, "prone") ? "prone" : has(target, "crouching") ? "crouching" : null;
  if (posture && strike.exchange.ruleset.waivable.includes("proneDodge") && !strike.waives("proneDodge"))
    strike.barred.dodge ??= say(`Movement.Posture.${posture}`);
}

export function weighCircumstances(strike: Strike): void {
  const { attacker, target } = strike;
  barLowDodge(strike, target);
  for (const { name, worth, detect, label } of noticedIn(strike.exchange.ruleset.circumstances)) {
    const found = detect(strike, attacker, target);
    const times = found ? Number(found) - (strike.waivers[name] ?? 0) : 0;
    if (times <= 0) continue;
    strike.circumstances[name] = times;
    if (!worth) continue;
    const named = name === "cover" ? coverLabel(strike.situation) : label;
    strike.terms.push({ kind: "advantage", label: named, value: worth * times });
  }
}
