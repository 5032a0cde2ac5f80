/** The changes that take an exchange back, kept true as time passes and other things are edited. */
import { TURNS } from "../engine/budget.ts";
import { endFightEffects } from "../engine/durations.ts";
import { Exchange, type Scene } from "../engine/exchange.ts";
import { applyChange, isSame, overlap, type Change } from "../model/change.ts";
import { tallyOf, type Fighter } from "../model/fighter.ts";
import { isDerived, isTimed, type Lasting } from "../model/state.ts";
import { isShortLived, lifetimeOf } from "../model/tallies.ts";
import type { Played } from "./history.ts";
import { isStillOwed, withChanges, type Moment } from "./refunds.ts";

/** A change, and the moment at which it was right. */
export interface Reversal {
  readonly change: Change;
  readonly moment: Moment;
}

function lastingIn(change: Change): Lasting | null {
  return change.kind === "conditions" || change.kind === "effects" ? change.value : null;
}

/** Whether time alone wears it away: a part of a budget, or something with a duration. */
export function isPassing(change: Change): boolean {
  const lasting = lastingIn(change);
  return change.kind === "tally" ? isShortLived(change.key) : lasting !== null && isTimed(lasting);
}

/** Whether the end of a fight would have done away with what a change restores. */
function endsWithFight(scene: Scene, fighter: Fighter, change: Change): boolean {
  if (change.kind === "tally") return lifetimeOf(change.key) === "fight";
  if (change.kind === "relations") return change.value !== null && change.value.kind !== "mount";
  if ((change.kind !== "conditions" && change.kind !== "effects") || !change.value) return false;
  const exchange = new Exchange({ ...scene, fighters: [applyChange(fighter, change)] });
  endFightEffects(exchange, fighter.id);
  return !exchange.fighter(fighter.id).state[change.kind][change.key];
}

/** What is left of a reversal by the time of this scene: nothing of a budget refilled since, or of a spent duration. */
export function aged(scene: Scene, { change, moment }: Reversal): Change[] {
  const fighter = scene.fighters.find(({ id }) => id === change.who);
  if (!fighter || !isStillOwed(scene, change, moment)) return [];
  if (scene.round < moment.round) return endsWithFight(scene, fighter, change) ? [] : [change];
  const lasting = lastingIn(change);
  if (!lasting || !isTimed(lasting)) return [change];
  const rounds = scene.round - moment.round;
  const turns = tallyOf(fighter, TURNS) - (moment.turns[fighter.id] ?? 0);
  // Where a fighter has several turns in a round, only one of them counts durations down.
  const count = lasting.count - (lasting.until === "round" ? rounds : Math.min(turns, Math.max(1, rounds)));
  return [{ ...change, value: count > 0 ? { ...lasting, count } : null } as Change];
}

/** Whether an entry now holds something that neither the exchange nor the passing of time put there. */
function isReplaced(fighter: Fighter, reversal: Change, written: readonly Change[]): boolean {
  if (!("value" in reversal) || (reversal.value === null && reversal.kind !== "hands")) return false;
  const now = fighter.state[reversal.kind][reversal.key];
  const last = written.findLast((change) => overlap(change, reversal));
  const left = last && "value" in last ? last.value : null;
  const uncounted = (value: unknown): unknown => (typeof value === "object" ? { ...value, count: 0 } : value);
  if (now === undefined || reversal.kind === "hands") return now !== undefined && now !== left;
  return !(reversal.kind === "conditions" && isDerived(now as Lasting)) && !isSame(uncounted(now), uncounted(left));
}

/** A fighter who has walked or turned since stays where, or as, they were put. */
function moveBack(fighter: Fighter, reversal: Change, { snapshot, changes }: Played): Change[] {
  const start = snapshot?.fighters.find(({ id }) => id === fighter.id)?.position;
  if (reversal.kind !== "move" || !start || !fighter.position) return [reversal];
  const moves = changes.filter(({ who, kind }) => who === fighter.id && kind === "move");
  const left = moves.reduce(applyChange, { ...fighter, position: start }).position ?? start;
  const { x, y, facing } = fighter.position;
  // Tokens sit on whole pixels.
  const shift = Math.hypot(x - left.x, y - left.y) < 1 ? reversal : { ...reversal, dx: 0, dy: 0 };
  return [facing === left.facing ? shift : { ...shift, turn: 0 }];
}

/** Of the changes that take an exchange back, those that no edit made since has overtaken. */
export function stillStanding(scene: Scene, played: Played, reversals: readonly Reversal[]): Reversal[] {
  const written = [...played.payments.map(({ change }) => change), ...played.changes];
  const standing: Reversal[] = [];
  for (const { change, moment } of reversals) {
    const fighter = scene.fighters.find(({ id }) => id === change.who);
    // An entry that the exchange wrote twice is judged once, by the first of its reversals.
    const isJudged = standing.some((earlier) => overlap(earlier.change, change));
    if (!fighter || (!isJudged && isReplaced(fighter, change, written))) continue;
    for (const kept of moveBack(fighter, change, played)) standing.push({ change: kept, moment });
  }
  return standing;
}

export function withReversals(scene: Scene, reversals: readonly Reversal[]): Scene {
  return withChanges(
    scene,
    reversals.flatMap((reversal) => aged(scene, reversal)),
  );
}
