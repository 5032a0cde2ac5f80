/** The best thing that a fighter can do without walking. */
import { actionOf } from "../../engine/known-actions.ts";
import type { Fighter } from "../../model/fighter.ts";
import type { Text } from "../../model/text.ts";
import { distanceBetween } from "../../space/battlefield.ts";
import { isLegal } from "../legal-moves.ts";
import { areaAttacksOf } from "./areas.ts";
import { why, type Candidate } from "./decisions.ts";
import { footingOf } from "./footing.ts";
import { attacksLeft, healthShare } from "./measures.ts";
import type { RatedMove } from "./menu.ts";
import { aidOf, handlingOf } from "./other-moves.ts";
import type { Outlook } from "./outlook.ts";
import type { Surveyor } from "./places.ts";

interface Attack {
  readonly rated: RatedMove;
  readonly foe: Fighter;
  readonly value: number;
  readonly cost: number;
}

export interface Choice {
  readonly option: Candidate | null;
  /** What the best plain strike is worth. It is 0 with nobody in range. */
  readonly plain: number;
}

/** Anything but a plain strike must be better by this share of one, since trials are not exact. */
const MARGIN = 0.12;
const LEAST_GAIN = 1e-3;

function reasonFor({ scene, self, foes }: Outlook, { rated: { declaration, trial, origin }, foe }: Attack): Text {
  const data = { target: foe.name };
  // An aim may also be taken to disarm or to trip.
  if (declaration.aim !== undefined)
    return why(trial.meanDealt > (origin.strikes[0]?.trial.meanDealt ?? 0) ? "Aims" : "Hinders", data);
  if (declaration.action !== undefined && trial.meanDealt === 0)
    return why(declaration.target === null ? "Readies" : "Hinders", data);
  const left = healthShare(scene, foe);
  if (trial.dealt.filter((share) => share >= left).length > trial.plays / 4) return why("Finishes", data);
  const { attackerArc, alliesAtTarget, guarded } = footingOf(scene, self, foe);
  if (attackerArc !== "front") return why("Flanks", data);
  if (alliesAtTarget > 0 || left < 1) return why("Concentrates", data);
  if (!guarded) return why("Unguarded", data);
  return why(foes.length > 1 ? "BestTarget" : "BestBlow", data);
}

function isPlain({ declaration: { action, aim } }: RatedMove): boolean {
  return action === undefined && aim === undefined;
}

function attacksOn(outlook: Outlook, foe: Fighter, isInRange: boolean): Attack[] {
  const { scene, self, bent } = outlook;
  const footing = footingOf(scene, self, foe);
  const menu = outlook.menuAgainst(foe, footing.spaces);
  const factor = menu.factorOf(footing);
  const left = Math.max(0, attacksLeft(scene, self)) + 1e-9;
  const attacks: Attack[] = [];
  for (const rated of bent.usesActions ? menu.moves : menu.strikes) {
    const { declaration, trial, origin } = rated;
    if (trial.cost > left || (declaration.aim !== undefined && !bent.isSchooled)) continue;
    // Getting ready must not take the place of going to the fight, as getting up may.
    if (!isInRange && trial.cost > 0 && trial.meanDealt === 0 && origin === menu.base) continue;
    attacks.push({ rated, foe, value: outlook.valueOf(rated, menu, foe, factor), cost: Math.max(0, trial.cost) });
  }
  return attacks;
}

/** The move of a trial, as the real fighter would make it. Null for an area, which must be placed. */
function candidateFor(outlook: Outlook, attack: Attack): Candidate | null {
  const { scene, self } = outlook;
  const { rated, foe, value, cost } = attack;
  const { action, mode, aim, target, weapon: tried } = rated.declaration;
  if (action !== undefined && actionOf(scene.ruleset, self, action)?.area) return null;
  const weapon = tried && self.weapons.find(({ id }) => id === tried.id);
  const declaration = { actor: self.id, target: target && foe.id, weapon, mode, action, aim };
  const move = { kind: "perform", fighter: self.id, declaration } as const;
  return { move, why: reasonFor(outlook, attack), target: foe.id, value, cost };
}

export function bestHere(outlook: Outlook, surveyor: Surveyor): Choice {
  const { scene, self, foes, bent } = outlook;
  const feetTo = (foe: Fighter): number => distanceBetween(scene, self, foe) ?? 0;
  const inRange = self.position ? surveyor.targetsFrom(self.position) : foes;
  // With nobody in range there may still be a run-up to make, or something to do for oneself.
  const nearest = (inRange.length > 0 ? inRange : foes).toSorted((a, b) => feetTo(a) - feetTo(b)).slice(0, 1);
  const targets = bent.picksTargets && inRange.length > 0 ? inRange : nearest;
  const attacks = targets.flatMap((foe) => attacksOn(outlook, foe, inRange.length > 0));
  const plain = attacks.reduce((most, { rated, value }) => (isPlain(rated) ? Math.max(most, value) : most), 0);
  const others = [
    ...areaAttacksOf(outlook),
    ...(bent.isSchooled ? [...handlingOf(outlook, nearest), ...aidOf(outlook)] : []),
  ];
  const least = Math.max(LEAST_GAIN, plain * MARGIN);
  const gainOf = (option: Attack | Candidate): number =>
    "rated" in option && isPlain(option.rated) ? option.value - plain : option.value - option.cost * plain - least;
  // A plain strike that is not the best still serves, if the rules refuse the best.
  const ranked = [...attacks, ...others]
    .filter((option) => option.value > 0 && (gainOf(option) >= 0 || ("rated" in option && isPlain(option.rated))))
    .sort((a, b) => gainOf(b) - gainOf(a));
  for (const each of ranked) {
    const option = "rated" in each ? candidateFor(outlook, each) : each;
    if (option && (option.move.kind !== "perform" || isLegal(scene, option.move.declaration))) return { option, plain };
  }
  return { option: null, plain };
}
