/**
 * The policy `cunning`. It knows no action by name: each move is played through the rules beforehand, and the one that
 * comes out best is made.
 */
import { MOVED, TRAVELLED } from "../../engine/budget.ts";
import { asksForDefense } from "../../engine/defenses.ts";
import type { Scene } from "../../engine/exchange.ts";
import { areFoes, has, isHelpless, isOut, tallyOf, type Fighter } from "../../model/fighter.ts";
import { BENTS } from "../../model/temperaments.ts";
import { NONE } from "../../model/terms.ts";
import { say, type PhraseData, type Text } from "../../model/text.ts";
import { distanceBetween, engagedFoes, spaceIn } from "../../space/battlefield.ts";
import { wayTo, type Reached } from "../../space/paths.ts";
import { isLegal } from "../legal-moves.ts";
import type { FightState, Move } from "../moves.ts";
import type { Decision, Policy } from "../policy.ts";
import { isFighting, simple } from "../simple.ts";
import { affordableFeet, pathToward } from "../walking.ts";
import { bestDefense, takesOffer } from "./answers.ts";
import { appraiserFor, type RatedMove } from "./appraiser.ts";
import { aidOf, handlingOf } from "./other-moves.ts";
import { Outlook, sceneKnownTo } from "./outlook.ts";
import { Surveyor, type Prospect } from "./places.ts";
import { FACE_TO_FACE, footingOf } from "./footing.ts";
import { attacksLeft, healthShare, sharesBudget } from "./measures.ts";

interface Candidate extends Decision {
  readonly value: number;
  /** In attacks. */
  readonly cost: number;
}

/** Anything but a plain strike must be better by this share of one, since trials are not exact. */
const MARGIN = 0.12;
/** How many of the best places are checked for what the walk there would provoke. */
const WALKS_TRIED = 4;
/** An archer looks at no more places than this. */
const MOST_PLACES = 24;

const why = (reason: string, data?: PhraseData): Text => say(`Why.${reason}`, data);

function reasonFor(outlook: Outlook, { declaration, trial }: RatedMove, target: Fighter): Text {
  const { scene, self, foes } = outlook;
  const data = { target: target.name };
  if (declaration.aim !== undefined) return why("Aims", data);
  if (declaration.action !== undefined && trial.meanDealt === 0)
    return why(declaration.target === null ? "Readies" : "Hinders", data);
  if (trial.dealt.filter((share) => share >= healthShare(scene, target)).length > trial.plays / 4)
    return why("Finishes", data);
  const { attackerArc, alliesAtTarget, guarded } = footingOf(scene, self, target);
  if (attackerArc !== "front") return why("Flanks", data);
  if (alliesAtTarget > 0 || healthShare(scene, target) < 1) return why("Concentrates", data);
  if (!guarded) return why("Unguarded", data);
  return why(foes.length > 1 ? "BestTarget" : "BestBlow", data);
}

/** What can be done to each foe from where the fighter stands. */
function attacksFromHere(
  outlook: Outlook,
  targets: readonly Fighter[],
): (Omit<Candidate, "why"> & { rated: RatedMove; foe: Fighter })[] {
  const { scene, self, bent } = outlook;
  return targets.flatMap((foe) => {
    const footing = footingOf(scene, self, foe);
    const menu = outlook.menuAgainst(foe, footing.spaces);
    const valueOf = outlook.valuerOf(menu, foe, menu.factorOf(footing));
    return (bent.usesActions ? menu.moves : menu.strikes).flatMap((rated) => {
      const { action, mode, aim, target, weapon: tried } = rated.declaration;
      if (aim !== undefined && !bent.isSchooled) return [];
      const weapon = tried && self.weapons.find(({ id }) => id === tried.id);
      const declaration = { actor: self.id, target: target && foe.id, weapon, mode, action, aim };
      const move: Move = { kind: "perform", fighter: self.id, declaration };
      return {
        move,
        target: foe.id,
        value: valueOf(rated),
        cost: Math.max(0, rated.trial.cost),
        rated,
        foe,
      };
    });
  });
}

function isPlain({ move }: Pick<Candidate, "move">): boolean {
  return (
    move.kind === "perform" &&
    move.declaration.action === undefined &&
    move.declaration.aim === undefined &&
    !!move.declaration.weapon
  );
}

/** The best thing to do without walking, and what the rest of the turn's attacks would be worth here. */
function bestHere(outlook: Outlook, surveyor: Surveyor): { option: Candidate | null; plain: number } {
  const { scene, self, foes, bent } = outlook;
  const feetTo = (foe: Fighter): number => distanceBetween(scene, self, foe) ?? 0;
  const nearest = foes.toSorted((a, b) => feetTo(a) - feetTo(b)).slice(0, 1);
  const inRange = self.position ? surveyor.targetsFrom(self.position) : foes;
  // With nobody in range there may still be a run-up to make, or something to do for oneself.
  const targets = bent.picksTargets && inRange.length > 0 ? inRange : nearest;
  const left = attacksLeft(scene, self);
  const attacks = attacksFromHere(outlook, targets).filter(({ cost }) => cost <= Math.max(0, left) + 1e-9);
  const plain = Math.max(0, ...attacks.filter(isPlain).map(({ value }) => value));
  const others = bent.isSchooled ? [...handlingOf(outlook, nearest), ...aidOf(outlook)] : [];
  const least = Math.max(1e-4, plain * MARGIN);
  const gain = (option: Omit<Candidate, "why">): number =>
    option.value - option.cost * plain - (isPlain(option) ? 0 : least);
  const ranked = [...attacks, ...others]
    .filter((option) => option.value > 0 && gain(option) >= -1e-12)
    .sort((a, b) => gain(b) - gain(a));
  const best = ranked.find(({ move }) => move.kind !== "perform" || isLegal(scene, move.declaration));
  const option = best && ("why" in best ? best : { ...best, why: reasonFor(outlook, best.rated, best.foe) });
  return { option: option ?? null, plain };
}

function reasonToWalk(outlook: Outlook, here: Prospect, there: Prospect): Text {
  const { attack } = there;
  if (!attack) return why(spaceIn(outlook.scene).isOpen ? "StepsBack" : "TakesCover");
  const data = { target: attack.target.name };
  if (attack.footing.attackerArc !== "front") return why("Flanks", data);
  if (attack.footing.alliesAtTarget > 0 || healthShare(outlook.scene, attack.target) < 1)
    return why("Concentrates", data);
  return why(here.attack && there.exposure < here.exposure ? "SaferPlace" : "Closes", data);
}

/** A walk to somewhere better, if there is such a place within one move. */
function bestWalk(outlook: Outlook, surveyor: Surveyor, worthHere: number): Decision | null {
  const { scene, self, bent } = outlook;
  const feet = affordableFeet(scene, self);
  if (feet === 0 || !bent.picksTargets) return null;
  const [start, ...ways] = surveyor.ways(feet);
  if (!start) return null;
  const here = surveyor.prospectAt(start);
  const stays = here.value + worthHere;
  const armed = ways.filter(({ place }) => surveyor.targetsFrom(place).length > 0);
  const stride = surveyor.shoots ? Math.ceil(armed.length / MOST_PLACES) : 1;
  const prospects = armed
    .filter((_way, index) => index % stride === 0)
    .map((way) => surveyor.prospectAt(way))
    .filter(({ attack, value }) => (attack || surveyor.shoots) && (value > stays || (!here.attack && attack)))
    .sort((a, b) => b.value - a.value);
  const [best] = prospects
    .slice(0, WALKS_TRIED)
    .map((each) => surveyor.withProvocation(each))
    .sort((a, b) => b.value - a.value);
  const mustClose = !here.attack && here.attacks > 0 && best?.attack;
  if (!best || (!mustClose && best.value <= stays + Math.abs(stays) * MARGIN)) return null;
  const toward = best.attack?.target.position ?? undefined;
  return {
    move: { kind: "walk", fighter: self.id, path: wayTo(best.way), toward },
    why: reasonToWalk(outlook, here, best),
    target: best.attack?.target.id,
  };
}

/** What it is worth to keep the last of a budget, where attacks and defences are paid from the same one. */
function worthOfGuard(outlook: Outlook, cost: number): number {
  const { scene, self, appraiser } = outlook;
  if (!sharesBudget(scene, self) || cost === 0 || attacksLeft(scene, self) - cost >= 1) return 0;
  let saved = 0;
  for (const foe of engagedFoes(scene, self)) {
    if (attacksLeft(scene, foe) < 1) continue;
    const menu = appraiser.menuOf(...appraiser.profilesOf(scene, foe, self));
    saved = Math.max(saved, menu.harm * (menu.factorOf({ ...FACE_TO_FACE, guarded: false }) - 1));
  }
  return saved * outlook.harmCost;
}

function fleeing(outlook: Outlook, surveyor: Surveyor): Decision | null {
  const { scene, self, bent, friends } = outlook;
  const isBraver = (friend: Fighter): boolean =>
    healthShare(scene, friend) >= BENTS[friend.temperament ?? "soldier"].fleesBelow;
  if (healthShare(scene, self) >= bent.fleesBelow || !friends.some(isBraver)) return null;
  const risk = (way: Reached): number => surveyor.exposureAt(way.place) + way.feet * 1e-6;
  const [safest] = surveyor.ways(affordableFeet(scene, self)).toSorted((a, b) => risk(a) - risk(b));
  if (!safest?.previous)
    return self.position && engagedFoes(scene, self).length === 0 && !surveyor.shoots ? done(self, "Cowers") : null;
  return { move: { kind: "walk", fighter: self.id, path: wayTo(safest) }, why: why("Flees") };
}

function done({ id }: Fighter, reason: string): Decision {
  return { move: { kind: "endTurn", fighter: id }, why: why(reason) };
}

export interface CunningOptions {
  /** With no foe in sight, it goes round the places where everyone stood at the start. Otherwise it keeps watch. */
  readonly seeks?: boolean;
}

/** Rounds that a search spends on its way to one place. */
const ROUNDS_OF_SEARCH = 4;

export function cunning(start: Scene, { seeks = false }: CunningOptions = {}): Policy {
  const plodding = simple(start);

  function search(scene: Scene, self: Fighter): Decision {
    const posts = start.fighters
      .toSorted((a, b) => Number(areFoes(self, b)) - Number(areFoes(self, a)))
      .flatMap(({ position }) => position ?? []);
    const goal = seeks ? posts[Math.floor(scene.round / ROUNDS_OF_SEARCH) % posts.length] : undefined;
    const path =
      goal && self.position && !spaceIn(scene).reaches(self.position, goal, scene.grid.space)
        ? pathToward(scene, self, goal, scene.grid.space)
        : NONE;
    return path.length > 1
      ? { move: { kind: "walk", fighter: self.id, path, toward: goal }, why: why("Searches") }
      : done(self, "Watches");
  }

  function decide(state: FightState, self: Fighter): Decision {
    if (!isFighting(self) || isHelpless(self) || has(self, "surprised")) return done(self, "Cannot");
    const scene = sceneKnownTo(state.scene, self);
    const outlook = new Outlook(appraiserFor(scene.ruleset), scene, self);
    if (outlook.foes.length === 0) return search(scene, self);
    const surveyor = new Surveyor(outlook);
    const flight = fleeing(outlook, surveyor);
    if (flight) return flight;
    const { option, plain } = bestHere(outlook, surveyor);
    const hasAttacked = attacksLeft(scene, self) < outlook.attacksOf(self) && tallyOf(self, MOVED) > 0;
    const isSettled = option && (option.cost === 0 || hasAttacked || tallyOf(self, TRAVELLED) > 0);
    const walking = isSettled
      ? null
      : bestWalk(outlook, surveyor, option ? Math.max(0, option.value - option.cost * plain) : 0);
    if (walking) return walking;
    if (option) return worthOfGuard(outlook, option.cost) > option.value ? done(self, "KeepsGuard") : option;
    // Nothing pays at once, but there may be a long way to walk or a crossbow to wind.
    const known = {
      ...scene,
      fighters: scene.fighters.filter((other) => !areFoes(self, other) || outlook.foes.includes(other) || isOut(other)),
    };
    const { move, why: reason, target } = plodding.decide({ ...state, scene: known }, self);
    if (move.kind === "endTurn" || (move.kind === "perform" && !isLegal(scene, move.declaration)))
      return done(self, "Done");
    return { move, why: reason, target };
  }

  return {
    decide,
    move: (state, fighter) => decide(state, fighter).move,
    takes: (scene, offer) => takesOffer(scene, offer) ?? plodding.takes(scene, offer),
    choose: (need, exchange) =>
      asksForDefense(need) && exchange.awaiting ? bestDefense(exchange.awaiting) : need.proposal,
  };
}
