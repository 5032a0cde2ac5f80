/** Costs are written before an exchange ends, so they must be given back if it changes course. */
import { TURNS } from "../engine/budget.ts";
import type { Scene } from "../engine/exchange.ts";
import { heldBy } from "../engine/hands.ts";
import { applyChange, inverseOf, possessionOf, type Change } from "../model/change.ts";
import { tallyOf } from "../model/fighter.ts";
import { lifetimeOf } from "../model/tallies.ts";

/** When something was written: the round, and how many turns each fighter concerned had begun. */
export interface Moment {
  readonly round: number;
  readonly turns: Readonly<Record<string, number>>;
}

/** A cost that has been written, with what would take it back. */
export interface Payment extends Moment {
  readonly change: Change;
  readonly refund: Change | null;
}

/** The scene after some changes, without settling what follows from them. */
export function withChanges(scene: Scene, changes: readonly Change[]): Scene {
  const fighters = scene.fighters.map((fighter) =>
    changes.filter(({ who }) => who === fighter.id).reduce(applyChange, fighter),
  );
  return { ...scene, fighters };
}

export function momentOf({ round, fighters }: Scene, changes: readonly Change[]): Moment {
  const concerned = fighters.filter(({ id }) => changes.some(({ who }) => who === id));
  return { round, turns: Object.fromEntries(concerned.map((fighter) => [fighter.id, tallyOf(fighter, TURNS)])) };
}

/** A budget that has been refilled since, by a new round or else by its fighter's turn, has nothing to give back. */
export function isStillOwed(scene: Scene, change: Change, { round, turns }: Moment): boolean {
  const fighter = scene.fighters.find(({ id }) => id === change.who);
  if (change.kind !== "tally" || !fighter) return true;
  if (lifetimeOf(change.key) === "round") return scene.round === round;
  const isRefilled = lifetimeOf(change.key) === "turn" || change.key in scene.ruleset.budgets(fighter);
  return !isRefilled || tallyOf(fighter, TURNS) === turns[fighter.id];
}

export function refundsOf(scene: Scene, payments: readonly Payment[]): Change[] {
  return payments
    .toReversed()
    .flatMap(({ refund, ...moment }) => (refund && isStillOwed(scene, refund, moment) ? refund : []));
}

/** Leaves out what would double an item that has been picked up since, or push out one that has been drawn. */
export function withoutOvertaken(scene: Scene, reversals: readonly Change[]): Change[] {
  const recovered = new Set<string>();
  const kept: Change[] = [];
  for (const change of reversals) {
    const fighter = withChanges(scene, kept).fighters.find(({ id }) => id === change.who);
    if (!fighter) continue;
    if (change.kind === "hands" && change.value !== null && heldBy(fighter, change.key)) {
      const isComingBack = reversals.some((other) => other.kind === "item" && other.item === change.value);
      if (isComingBack) continue;
    }
    if (change.kind === "item") {
      const item = `${change.who}/${change.item}`;
      const lying = possessionOf(fighter, change.item)?.dropped;
      if (change.counter === "dropped" && change.by < 0 && lying === 0) recovered.add(item);
      if (change.counter === "quantity" && change.by > 0 && recovered.delete(item)) continue;
    }
    kept.push(change);
  }
  return kept;
}

interface PaymentBalance {
  readonly payments: readonly Payment[];
  /** What must be written to go from the payments made to the payments due. */
  readonly changes: readonly Change[];
}

/** Costs that are still due stay paid; from the first that differs, the old are refunded and the new charged. */
export function balancePayments(scene: Scene, made: readonly Payment[], due: readonly Change[]): PaymentBalance {
  const differing = made.findIndex(({ change }, index) => JSON.stringify(change) !== JSON.stringify(due[index]));
  const payments = differing < 0 ? [...made] : made.slice(0, differing);
  const changes = withoutOvertaken(scene, refundsOf(scene, made.slice(payments.length)));
  for (const change of due.slice(payments.length)) {
    const payer = withChanges(scene, changes).fighters.find(({ id }) => id === change.who);
    payments.push({ change, refund: payer ? inverseOf(payer, change) : null, ...momentOf(scene, [change]) });
    changes.push(change);
  }
  return { payments, changes };
}
