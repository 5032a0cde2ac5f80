/** Every move that the rules allow a fighter, with no warning and no word from the GM. */
import { shortfall } from "../engine/budget.ts";
import type { Declaration } from "../engine/declaration.ts";
import { Exchange, fighterIn, type Scene } from "../engine/exchange.ts";
import { partsHolding, usableParts } from "../engine/hands.ts";
import { actionsOf, isOwnTurnAction, makesStrike } from "../engine/known-actions.ts";
import { declare } from "../engine/menu.ts";
import { begin } from "../engine/plan-strike.ts";
import { withTargets } from "../engine/targets.ts";
import { reachOnMap, strikeObstacle, weaponModesOf } from "../engine/weapon-modes.ts";
import type { BodyPart } from "../model/body.ts";
import { areFoes, isHelpless, isOut, type Fighter } from "../model/fighter.ts";
import { isBound } from "../model/relations.ts";
import { refusalIn } from "../model/text.ts";
import { isBroken, matchesTags, type Weapon, type WeaponMode } from "../model/weapon.ts";
import { hasLineOfAttack } from "../space/battlefield.ts";
import { blastsOf } from "./blasts.ts";
import { activeFighter, type FightState, type Move } from "./moves.ts";
import { walksOf } from "./walking.ts";

/** A shot from farther than this many increments is possible, but not worth listing. */
const FARTHEST_INCREMENT = 10;

/** Feet from which a mode can strike, for a missile within so many of its range increments. */
export function rangeOf(scene: Scene, fighter: Fighter, { weapon, mode }: WeaponMode, increments: number): number {
  const byIncrements = mode.type === "missile" && !scene.ruleset.reach;
  return byIncrements ? (mode.range || Infinity) * increments : reachOnMap(scene, fighter, weapon, mode);
}

/** Whether the rules would let a declaration begin, and would warn of nothing. */
export function isLegal(scene: Scene, declaration: Declaration): boolean {
  const exchange = new Exchange(scene);
  try {
    begin(exchange, declaration).next();
  } catch (error) {
    refusalIn(error);
    return false;
  }
  return !exchange.log.some(({ kind, who }) => kind === "advice" && who === declaration.actor);
}

/** Whether a mode can be used now, and carries to the foe. */
export function canStrikeWith(scene: Scene, fighter: Fighter, foe: Fighter, weaponMode: WeaponMode): boolean {
  const { weapon, mode } = weaponMode;
  if (strikeObstacle(scene, fighter, weapon, mode)) return false;
  if (!fighter.position || !foe.position) return true;
  const range = rangeOf(scene, fighter, weaponMode, FARTHEST_INCREMENT);
  return hasLineOfAttack(scene, fighter.position, foe.position, range, mode.type === "missile");
}

/** The same strike aimed at each zone of its target's body, where the ruleset takes notice of aim. */
export function aimsOf(scene: Scene, strike: Declaration): Declaration[] {
  if (strike.target === null || scene.ruleset.circumstances.calledShot === undefined) return [];
  return fighterIn(scene, strike.target).body.zones.map(({ id }) => ({ ...strike, aim: id }));
}

/** Each use of gear on oneself. */
export function gearUsesOf(scene: Scene, fighter: Fighter): Declaration[] {
  return fighter.gear
    .filter(({ steps, quantity }) => steps.length > 0 && quantity > 0)
    .map(({ id }) => declare(scene, fighter, { actor: fighter.id, target: null, gear: id }));
}

/** The strikes, actions and uses of gear that are worth asking the rules about. */
export function declarationsOf(scene: Scene, fighter: Fighter, others: readonly Fighter[]): Declaration[] {
  const actor = fighter.id;
  const foes = others.filter((other) => areFoes(fighter, other) && !isOut(other));
  const modes = weaponModesOf(fighter).filter(
    ({ weapon, mode }) => !mode.area && !strikeObstacle(scene, fighter, weapon, mode),
  );
  const actions = actionsOf(scene.ruleset, fighter).filter(isOwnTurnAction);
  const strikes = modes.flatMap((weaponMode) => {
    const { weapon, mode, modeId } = weaponMode;
    const fitting = actions.filter(
      (action) => makesStrike(action) && matchesTags(weapon, mode, action.with.length > 0 ? action.with : ["melee"]),
    );
    return foes.flatMap((foe) => {
      const plain = { actor, target: foe.id, weapon, mode: modeId };
      const isNear = canStrikeWith(scene, fighter, foe, weaponMode);
      // An action may carry its striker to a foe who is out of reach, and is refused if it does not.
      return [
        ...(isNear ? [plain, ...aimsOf(scene, plain)] : []),
        ...fitting.map(({ slug }) => ({ ...plain, action: slug })),
      ];
    });
  });
  const deeds = actions
    .filter((action) => !makesStrike(action))
    .flatMap(({ slug, target }) => {
      const targets = target === "none" ? [null] : (target === "foe" ? foes : [fighter, ...others]).map(({ id }) => id);
      return targets.map((id) => withTargets(scene, fighter, { actor, target: id, action: slug }));
    });
  const blasts = blastsOf(scene, fighter, foes).map(({ declaration }) => declaration);
  return [...strikes, ...blasts, ...deeds, ...gearUsesOf(scene, fighter)];
}

export function handlingMoves(scene: Scene, fighter: Fighter): Move[] {
  if (shortfall(scene, fighter, "move")) return [];
  const hands = usableParts(scene, fighter).filter(({ grips }) => grips).length;
  return fighter.weapons.flatMap((weapon): Move[] => {
    if (weapon.limb || isBroken(weapon) || isBound(fighter, weapon.id)) return [];
    const taking = { fighter: fighter.id, weapon: weapon.id };
    if (weapon.quantity === 0) return weapon.dropped > 0 ? [{ kind: "pickUp", ...taking }] : [];
    const grips = new Set(Object.values(weapon.modes).map(({ minParts }) => Math.max(1, minParts)));
    return [...grips]
      .filter((count) => count <= hands && count !== partsHolding(fighter, weapon.id).length)
      .map((count) => ({ kind: "wield", ...taking, parts: handsFor(scene, fighter, weapon, count) }));
  });
}

/** The hands for a weapon: those that have it, then free ones, and a shield hand last of all. */
export function handsFor(scene: Scene, fighter: Fighter, weapon: Weapon, count: number): string[] {
  const reluctance = (part: string): number => {
    const held = fighter.weapons.find(({ id }) => id === fighter.state.hands[part]);
    if (held?.id === weapon.id) return -1;
    return held?.weaponType === "shield" ? 1 : 0;
  };
  const isFavored = ({ side }: BodyPart): number => Number(side === fighter.handedness);
  return usableParts(scene, fighter)
    .filter((part) => part.grips)
    .toSorted((a, b) => reluctance(a.id) - reluctance(b.id) || isFavored(b) - isFavored(a))
    .slice(0, Math.max(1, count))
    .map(({ id }) => id);
}

/** On their turn, all that they can do, and at any time the offers that are open to them. */
export function legalMoves(state: FightState, who: Fighter | string): Move[] {
  const { scene } = state;
  const self = fighterIn(scene, typeof who === "string" ? who : who.id);
  const fighter = self.id;
  const answers = state.offers.flat().flatMap((offer): Move[] => {
    if (offer.declaration.actor !== fighter) return [];
    const pass = { kind: "passOffer", fighter, offer } as const;
    return isLegal(scene, offer.declaration) ? [{ kind: "takeOffer", fighter, offer }, pass] : [pass];
  });
  if (activeFighter(state) !== fighter) return answers;
  const end: Move = { kind: "endTurn", fighter };
  if (isOut(self) || isHelpless(self)) return [...answers, end];
  const others = scene.fighters.filter((other) => other !== self);
  const declared = declarationsOf(scene, self, others).filter((declaration) => isLegal(scene, declaration));
  return [
    ...answers,
    ...declared.map((declaration): Move => ({ kind: "perform", fighter, declaration })),
    ...handlingMoves(scene, self),
    ...walksOf(scene, self).map((path): Move => ({ kind: "walk", fighter, path })),
    end,
  ];
}
