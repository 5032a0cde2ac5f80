/** What a foe does next, given its policy and whatever the GM has told it. */
import { targetsOf, type Declaration } from "../engine/declaration.ts";
import { fighterIn, type Scene } from "../engine/exchange.ts";
import type { Intent } from "../engine/menu.ts";
import { isSame } from "../model/change.ts";
import { areFoes, isOut, type Fighter, type Position } from "../model/fighter.ts";
import { say, type Text } from "../model/text.ts";
import { lengthBetween } from "../space/geometry.ts";
import type { Point } from "../space/grid.ts";
import { declarationsOf, isLegal } from "../tactics/legal-moves.ts";
import type { FightState } from "../tactics/moves.ts";
import type { Decision, Policy } from "../tactics/policy.ts";
import { walksOf } from "../tactics/walking.ts";
import { withChanges } from "../undo/refunds.ts";
import { bestOf, oddsOf } from "./odds.ts";

/** A strike or an action, whoever it is used on. */
export type Means = Pick<Intent, "weapon" | "mode" | "action">;

/** What the GM has changed in one foe's plan. It holds for the round, however often the foe plans again. */
export interface FoeOrder {
  readonly target?: string;
  readonly means?: Means;
  /** Where it walks to and stays, in feet. */
  readonly goal?: Point;
  readonly noWalk?: boolean;
  readonly noAction?: boolean;
  readonly leftToGM?: boolean;
}

/** Who chooses a foe's moves, and within what bounds. */
export interface Briefing {
  readonly policy: Policy;
  readonly order: FoeOrder;
  /** The ids of those on the map who take no part. They are in the way, but are never attacked. */
  readonly bystanders: readonly string[];
}

/** Feet. Tokens sit on whole pixels, so two readings of one place may differ a little. */
export const SAME_PLACE = 1;

const ORDERED = say("Foes.Why.Ordered");

export function meansOf({ weapon, mode, action }: Declaration): Means {
  return { weapon: weapon?.id, mode, action };
}

/** Every policy lets go of someone who is withdrawing, so that is how it is shown those whom it must spare. */
function sparing(scene: Scene, isSpared: (other: Fighter) => boolean): Scene {
  const value = { until: "fight", count: 1, level: 1 } as const;
  const spared = scene.fighters.filter(isSpared);
  return withChanges(
    scene,
    spared.map(({ id }) => ({ kind: "conditions", who: id, key: "withdrawing", value })),
  );
}

/**
 * The strikes and actions that a fighter can use on some others from where they stand. Of the ways to place an area,
 * those that catch the fewest friends come first, and then those that catch the most foes.
 */
export function attacksOn(scene: Scene, fighter: Fighter, others: readonly Fighter[]): Declaration[] {
  const friendsIn = ({ targets = [] }: Declaration): number =>
    targets.filter((id) => !areFoes(fighter, fighterIn(scene, id))).length;
  return declarationsOf(scene, fighter, others)
    .filter((each) => others.some(({ id }) => targetsOf(each).includes(id)) && isLegal(scene, each))
    .sort((a, b) => friendsIn(a) - friendsIn(b) || targetsOf(b).length - targetsOf(a).length);
}

function performing(declaration: Declaration, why: Text): Decision {
  const move = { kind: "perform", fighter: declaration.actor, declaration } as const;
  return { move, why, target: declaration.target ?? undefined };
}

function bestStrikeFromHere(scene: Scene, fighter: Fighter, foes: readonly Fighter[]): Decision | null {
  const strikes = attacksOn(scene, fighter, foes).flatMap((declaration) => {
    const odds = declaration.action === undefined && !declaration.targets && oddsOf(scene, declaration);
    return odds ? { declaration, odds } : [];
  });
  const best = bestOf(strikes);
  return best ? performing(best.declaration, say("Foes.Why.FromHere")) : null;
}

function walkToward(scene: Scene, fighter: Fighter, goal: Point): Decision | null {
  if (!fighter.position) return null;
  let [best, nearest]: [Position[] | null, number] = [null, lengthBetween(fighter.position, goal) - SAME_PLACE];
  for (const path of nearest > 0 ? walksOf(scene, fighter) : []) {
    const left = lengthBetween(path.at(-1) ?? fighter.position, goal);
    if (left < nearest) [best, nearest] = [path, left];
  }
  return best && { move: { kind: "walk", fighter: fighter.id, path: best }, why: ORDERED };
}

/** An order to attack someone who has fallen since is void. */
export function nextDecision(state: FightState, who: string, { policy, order, bystanders }: Briefing): Decision {
  const { scene } = state;
  const fighter = fighterIn(scene, who);
  const rest: Decision = { move: { kind: "endTurn", fighter: who }, why: ORDERED };
  const approach = order.goal && !order.noWalk && walkToward(scene, fighter, order.goal);
  if (approach) return approach;

  const foes = scene.fighters.filter((other) => areFoes(fighter, other) && !isOut(other));
  const quarry = foes.find(({ id }) => id === order.target);
  const allowed = quarry ? [quarry] : foes.filter(({ id }) => !bystanders.includes(id));
  const shown = sparing(scene, (other) => foes.includes(other) && !allowed.includes(other));
  let decision = policy.decide({ ...state, scene: shown }, fighterIn(shown, who));
  if (decision.move.kind === "walk" && (order.noWalk || order.goal))
    decision = bestStrikeFromHere(scene, fighter, allowed) ?? rest;
  if (order.noAction) return decision.move.kind === "perform" ? rest : decision;
  if (!order.means || decision.move.kind === "walk") return decision;

  const ordered = attacksOn(scene, fighter, allowed).filter((each) => isSame(meansOf(each), order.means));
  const chosen = ordered.find(({ target, targets }) => !targets && target === decision.target) ?? ordered[0];
  return chosen ? performing(chosen, ORDERED) : decision;
}
