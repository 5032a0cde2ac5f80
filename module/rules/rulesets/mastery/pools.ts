/** What each roll of a strike is made of. Nothing here rolls or changes anything. */
import { benefitIn, benefitOf, NO_SHIELD } from "../../engine/benefits.ts";
import { MOVED } from "../../engine/budget.ts";
import { coverLabel } from "../../engine/circumstances.ts";
import { heldWeapons } from "../../engine/hands.ts";
import { addPart, type Modifier } from "../../engine/log.ts";
import type { Strike, TermKind } from "../../engine/strike.ts";
import { has, isHelpless, levelOf, tallyOf, type Fighter } from "../../model/fighter.ts";
import { DICE_LIMITS } from "../../model/formula.ts";
import { clamp } from "../../model/terms.ts";
import { say } from "../../model/text.ts";
import type { WeaponMode } from "../../model/weapon.ts";
import { engagedFoes } from "../../space/battlefield.ts";
import { bearing } from "../../space/grid.ts";
import { TRACKS, type WeaponDice } from "./categories.ts";
import { addEdge, diceAt, exploding, PER_D20_POINT, stepShift, type Dice, type Edges } from "./dice.ts";
import { armorAgainst, shieldOf } from "./harm.ts";
import { INJURIES, MASTERY_DEFENSE, STEADY } from "./stats.ts";
import * as stats from "./stats.ts";

const FLANKING = 2;
/** A bare limb has no mastery die, so training with it is a flat bonus. */
const TRAINED_BLOW = 1;
const BASE_AIMING_DC = 2;
const UNSKILLED = 1;

/** Exhaustion and restriction weigh on every roll. */
export function edgesFromConditions(fighter: Fighter): Edges {
  const edges: Edges = {};
  if (has(fighter, "exhausted")) addEdge(edges, say("Condition.exhausted"), -levelOf(fighter, "exhausted"));
  if (levelOf(fighter, "restricted") >= 2) edges.inferiority ??= say("Condition.restricted");
  return edges;
}

/** What is taken off all of a fighter's rolls. */
export function penalties(fighter: Fighter): Modifier[] {
  const parts: Modifier[] = [];
  const injuries = tallyOf(fighter, INJURIES);
  const restricted = Math.min(2, levelOf(fighter, "restricted"));
  if (injuries) parts.push({ label: say("Mastery.Injuries"), value: -injuries });
  if (restricted) parts.push({ label: say("Condition.restricted"), value: -restricted });
  return parts;
}

function edgesOf(strike: Strike, fighter: Fighter, kind: TermKind): Edges {
  const edges = edgesFromConditions(fighter);
  for (const term of strike.terms) if (term.kind === kind) addEdge(edges, term.label, term.value, term.burst);
  return edges;
}

/** From the side or behind, or with a comrade on the far side of the target. */
function isFlanking(strike: Strike): boolean {
  if (strike.isMissile) return false;
  if (strike.has("flank") || strike.has("rear")) return true;
  const [from, at] = [strike.attacker.position, strike.target.position];
  if (!from || !at || strike.situation.alliesAtTarget === 0 || strike.waives("flank")) return false;
  return engagedFoes(strike.exchange, strike.target).some(
    ({ position }) => position && Math.abs(Math.abs(bearing(at, position) - bearing(at, from)) - 180) < 20,
  );
}

/** A weapon's dice before explosions, or null for a bare limb. */
export function baseWeaponDice(
  { weapon }: Pick<WeaponMode, "weapon">,
  dice: WeaponDice,
  tier: number,
  shift = 0,
): Dice | null {
  if (dice === "none") return null;
  if (dice !== "fixed") return diceAt(tier - 1 + TRACKS.indexOf(dice) + shift);
  return {
    count: clamp(Math.floor(stats.fixedCount(weapon)), 1, DICE_LIMITS.dice),
    sides: clamp(Math.floor(stats.fixedSides(weapon)), 1, DICE_LIMITS.sides),
  };
}

interface AttackPool {
  readonly attribute: Dice;
  readonly weapon: Dice | null;
  readonly edges: Edges;
  readonly bonuses: readonly Modifier[];
}

export function attackPool(strike: Strike): AttackPool {
  const { attacker, weapon, mode } = strike;
  const edges = edgesOf(strike, attacker, "advantage");
  if (strike.has("prone")) edges.inferiority ??= say("Circumstance.prone");
  if (strike.has("targetProne")) addEdge(edges, say("Circumstance.targetProne"), strike.isMissile ? -1 : 1, true);
  const shift = stepShift(edges);
  const style = weapon.limb || strike.isMissile ? "none" : stats.style(attacker);

  const track = stats.weaponDice(mode, weapon, attacker);
  const tier = strike.has("improvised") ? UNSKILLED : stats.masteryTier(mode, weapon, attacker);
  const dice = baseWeaponDice(strike, track, tier, shift);

  const bonuses = strike.addTerms(strike.addTerms(penalties(attacker), "bonus", PER_D20_POINT), "impact");
  if (style === "single") {
    bonuses.push({ label: say("Stat.mastery.singleStyle"), value: stats.STYLE_TIERS.single(attacker) });
  }
  if ((weapon.limb || weapon.weaponType === "shield") && strike.waives("untrained"))
    bonuses.push({ label: say("Mastery.TrainedBlow"), value: TRAINED_BLOW });
  addPart(bonuses, say("Build.Size"), stats.impactOfSize(mode, weapon, attacker));
  if (isFlanking(strike)) bonuses.push({ label: say("Mastery.Flanking"), value: FLANKING });
  strike.addStated(bonuses);

  const step = stats.attributeTier(attacker, stats.attackAttribute(mode, weapon, attacker)) + shift;
  return {
    attribute: exploding(diceAt(step), edges),
    weapon: dice && exploding(dice, edges, style === "twoHanded"),
    edges,
    bonuses,
  };
}

/** The location that a called shot or an action picks out. */
export function aimedLocation({ declaration: { aim }, target, spot }: Strike): string | undefined {
  if (spot) return spot.location.id;
  return aim === undefined ? undefined : target.body.zones.find(({ id }) => id === aim)?.parts[0]?.locations[0]?.id;
}

/** The target's armour, which counts whether or not they defend. */
export function resistanceTo(strike: Strike): Modifier[] {
  const { aspect } = strike.impact;
  const armor = armorAgainst(strike.target, aspect, aimedLocation(strike));
  const value = armor ? stats.RESISTANCE[aspect](armor) - (strike.waivers.armor ?? 0) : 0;
  return armor && value > 0 ? [{ label: armor.name, value }] : [];
}

export interface DefensePool {
  readonly dice: Dice;
  readonly edges: Edges;
  /** Armour aside. */
  readonly bonuses: readonly Modifier[];
  /** The die and the bonuses count for half, rounded up. */
  readonly halved: boolean;
}

/** Null unless a defence has been paid for. */
export function defensePool(strike: Strike): DefensePool | null {
  const { kind, arm: weaponMode, action, label } = strike.defense;
  if (kind !== "parry" && kind !== "dodge") return null;
  const { defender, exchange } = strike;
  const edges = edgesOf(strike, defender, "defenseAdvantage");
  if (has(defender, "prone") && !strike.waives("targetProne")) edges.inferiority ??= say("Condition.prone");
  const isUnarmed = weaponMode
    ? weaponMode.weapon.limb !== "" && !action
    : heldWeapons(defender).length === 0 && !action;
  if (isUnarmed && !strike.weapon.limb) edges.inferiority ??= say("Mastery.UnarmedDefense");

  const bonuses = strike.addTerms(penalties(defender), "defenseBonus", PER_D20_POINT);
  const shield = shieldOf(defender);
  if (shield && !benefitOf(exchange, defender, NO_SHIELD)) {
    bonuses.push({ label: shield.name, value: stats.shieldBonus(shield) });
  }
  if (weaponMode && action && benefitIn(action.steps, MASTERY_DEFENSE)) {
    bonuses.push({ label, value: stats.masteryTier(weaponMode.mode, weaponMode.weapon, defender) });
  }
  const halved = strike.halved.includes("parry") || strike.halved.includes("dodge");
  return { dice: exploding(diceAt(stats.defenseTier(defender) + stepShift(edges)), edges), edges, bonuses, halved };
}

export interface AimingTrial {
  readonly dice: Dice;
  readonly bonuses: readonly Modifier[];
  readonly difficulty: readonly Modifier[];
  /** The target is in total cover, and no roll can hit. */
  readonly hopeless: boolean;
}

function alliesInTheWay(strike: Strike): number {
  if (!strike.has("intoMelee")) return 0;
  const { attacker, situation } = strike;
  const steady = stats.follows(attacker, "marksman") && tallyOf(attacker, STEADY) > 0 && !tallyOf(attacker, MOVED);
  return Math.max(1, situation.alliesAtTarget - (steady ? stats.attributeTier(attacker, "perception") : 0));
}

/** Null for a blow, or a shot at the helpless. */
export function aimingTrial(strike: Strike): AimingTrial | null {
  const { range = 0, cover = 0, dimLight = 0, targetUnseen = 0 } = strike.circumstances;
  const hopeless = cover >= 3;
  if (!strike.isMissile || (isHelpless(strike.target) && !hopeless)) return null;
  const { attacker } = strike;
  const difficulty = [
    { label: say("Mastery.BaseDc"), value: BASE_AIMING_DC },
    { label: say("Circumstance.range"), value: range > 1 ? 3 : range },
    { label: say("Circumstance.intoMelee"), value: alliesInTheWay(strike) },
    { label: coverLabel(strike.situation), value: 2 * cover },
    { label: say("Circumstance.dimLight"), value: dimLight },
    { label: say("Circumstance.targetUnseen"), value: 2 * targetUnseen },
  ].filter(({ value }) => value > 0);
  return {
    dice: diceAt(stats.attributeTier(attacker, "perception")),
    bonuses: penalties(attacker),
    difficulty,
    hopeless,
  };
}
